// A map as the editor holds it: in metres, with every default filled in, and perhaps not playable yet.
import * as v from 'valibot';
import type { SceneryKind } from '../../sim/scenery';
import { describeSchemaIssue } from '../schema/describe-issue';
import { contentNameSchema, strictObjectSchema } from '../schema/values';
import { findMapInconsistencies, fortListSchema, mapPropertySchemas, type MapFile } from './file';
import { throwContentError } from '../problems';

/** The two teams, as a map file names them. */
export const MAP_TEAM_NAMES = ['left', 'right'] as const;
export type MapTeamName = (typeof MAP_TEAM_NAMES)[number];

/** A range of x, in metres. */
export interface MapXRange {
  readonly from: number;
  readonly to: number;
}

export interface MapFort {
  readonly team: MapTeamName;
  readonly nodes: readonly { readonly x: number; readonly y: number; readonly foundation?: boolean }[];
  readonly struts: readonly { readonly a: number; readonly b: number; readonly material: string }[];
  /** Each device stands on a strut, or on the ground at an x. */
  readonly devices: readonly { readonly kind: string; readonly strut?: number; readonly x?: number }[];
}

export interface SceneryPiece {
  readonly kind: SceneryKind;
  readonly x: number;
  readonly y: number;
  /** In degrees, anticlockwise. */
  readonly angle?: number;
}

/** It has the fields of `MapFile`, but with numbers and names as the file's text has them. */
export interface MapDocument extends Readonly<Omit<MapFile, 'scatter' | 'scenery' | 'forts'>> {
  readonly scatter: readonly (MapXRange & { readonly coverFree?: boolean })[];
  readonly scenery: readonly SceneryPiece[];
  readonly forts: readonly MapFort[];
}

/** Forts may name any material or device here, so that a map is not lost while its mod is off. */
const documentSchema = strictObjectSchema({
  ...mapPropertySchemas,
  forts: fortListSchema(contentNameSchema, contentNameSchema),
});

/** Reads parsed JSON. Throws a ContentError that names the first thing wrong. */
export function parseMapDocument(data: unknown, file: string): MapDocument {
  const parsed = v.safeParse(v.object({ Map: documentSchema }), { Map: data }, { abortEarly: true });
  if (!parsed.success) throwContentError(file, describeSchemaIssue(parsed.issues[0]).message);
  const { terrain, forts } = parsed.output.Map;
  const [message] = [...findMapInconsistencies(parsed.output.Map), ...findBrokenReferences(forts)];
  if (message) throwContentError(file, message);
  return { ...v.getDefaults(documentSchema), ...(data as MapDocument), terrain };
}

function findBrokenReferences(forts: readonly MapFort[]): string[] {
  return forts.flatMap(({ team, nodes, struts, devices }, fort) => {
    const strut = struts.findIndex(({ a, b }) => Math.max(a, b) >= nodes.length);
    const device = devices.findIndex((each) =>
      each.strut === undefined ? each.x === undefined : each.strut >= struts.length,
    );
    return [
      fort > 0 && team === forts[0].team && `both forts are the ${team} side's`,
      strut >= 0 && `forts[${fort}].struts[${strut}] names a node that does not exist`,
      device >= 0 && `forts[${fort}].devices[${device}] needs a strut that exists, or an x`,
    ].filter((message) => message !== false);
  });
}
