// A map as its author has it: in metres, with every default filled in, and perhaps not playable yet.
import * as v from 'valibot';
import type { SceneryKind } from '../../sim/scenery';
import { describeIssue } from '../schema/describe-issue';
import { name, record } from '../schema/values';
import { findShapeFaults, fortList, groundFields } from './file';
import type { TerrainDescriptor } from './terrain';
import { ContentError, throwContentError } from '../problems';

export const SIDE_KEYS = ['left', 'right'] as const;
export type SideKey = (typeof SIDE_KEYS)[number];

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Fort {
  readonly team: SideKey;
  readonly nodes: readonly { readonly x: number; readonly y: number; readonly foundation?: boolean }[];
  readonly struts: readonly { readonly a: number; readonly b: number; readonly material: string }[];
  /** Each stands on a strut, or on the ground at an x. */
  readonly devices: readonly { readonly kind: string; readonly strut?: number; readonly x?: number }[];
}

export interface SceneryPiece {
  readonly kind: SceneryKind;
  readonly x: number;
  readonly y: number;
  /** In degrees, anticlockwise. */
  readonly angle?: number;
}

export interface MapDocument {
  readonly format: 'strutfall-map';
  readonly version: number;
  readonly name: string;
  readonly description: string;
  readonly mirror: boolean;
  readonly terrain?: TerrainDescriptor;
  readonly waterLevel?: number;
  readonly rock: readonly Span[];
  readonly ore: readonly number[];
  readonly zones: Readonly<Record<SideKey, Span>>;
  readonly wind: number;
  readonly victory: boolean;
  readonly spawns?: Readonly<Record<SideKey, number>>;
  readonly scatter: readonly (Span & { readonly coverFree?: boolean })[];
  readonly props: readonly { readonly kind: string; readonly x: number }[];
  readonly piers: readonly number[];
  readonly troughs: readonly number[];
  readonly outposts: readonly number[];
  readonly sailingLimit?: Span;
  readonly scenery: readonly SceneryPiece[];
  readonly forts: readonly Fort[];
}

/** Its forts may be made of anything, so that a map is not lost while its mod is off. */
const draft = record({ ...groundFields, forts: fortList(name, name) });

/** Reads parsed JSON. Throws a ContentError that names the first thing wrong. */
export function toMapDocument(data: unknown, file: string): MapDocument {
  const parsed = v.safeParse(v.object({ Map: draft }), { Map: data }, { abortEarly: true });
  if (!parsed.success) throwContentError(file, describeIssue(parsed.issues[0]).message);
  const { terrain, forts } = parsed.output.Map;
  const [message] = [...findShapeFaults(parsed.output.Map), ...findLooseEnds(forts)];
  if (message) throwContentError(file, message);
  return { ...v.getDefaults(draft), ...(data as MapDocument), terrain };
}

/** Why a document could not be read back if it were saved, if it could not. */
export function whyUnsaveable(document: unknown): string | undefined {
  try {
    toMapDocument(document, '');
    return undefined;
  } catch (error) {
    if (error instanceof ContentError) return error.problems[0].message;
    throw error;
  }
}

function findLooseEnds(forts: readonly Fort[]): string[] {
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
