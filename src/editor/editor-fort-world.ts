// Turns a map document into a simulation world, so that forts are built by the game's own planners.
import * as v from 'valibot';
import { MAP_TEAM_NAMES, type MapFort, type MapDocument } from '../content/map/document';
import { fortListSchema, mapPropertySchemas, toGameMap, type MapFile } from '../content/map/file';
import { assembleScenario } from '../content/scenario';
import { METRE } from '../fixed';
import { createWorld, ignoreEvents, idIssuerOfPlayer, packEntityId, planCommand } from '../sim';
import { DEVICE_ON_GROUND, rowsOf, fortRows } from '../sim';
import type { Command, GameMap, Player, Rules, World } from '../sim';
import { roundToMm } from './measures';

const groundSchema = v.object(mapPropertySchemas);
const NO_SCENARIO = { removedForts: [], nodes: [], struts: [], devices: [] };
const FREE_AND_INSTANT = { metal: 0, energy: 0, buildTicks: 0, requires: undefined };
export const MISSING_CONTENT_COLOUR = 0xff4fd8;
const PLACEHOLDER = { saveName: '', colour: MISSING_CONTENT_COLOUR, picture: undefined, reactor: false };

/** Undefined while a drag has taken something past the format's limits. The heights are too many to check. */
export function documentToGameMap(map: MapDocument): GameMap | undefined {
  const parsed = v.safeParse(groundSchema, { ...map, terrain: undefined });
  return parsed.success ? toGameMap({ ...parsed.output, terrain: map.terrain }) : undefined;
}

/** Appends one material and one device, which are drawn in place of those of a mod that is off. */
export function rulesWithPlaceholderPieces(rules: Rules): Rules {
  const extend = <Kind>(kinds: readonly Kind[]) =>
    kinds.length > 0 ? [...kinds, { ...kinds[0], ...PLACEHOLDER }] : kinds;
  return { ...rules, materials: extend(rules.materials), devices: extend(rules.devices) };
}

/** A world with the map's forts at tick 0. Building is free, instant and unlocked, reactors included. */
export class EditorFortWorld {
  readonly rules: Rules;
  readonly world: World;
  /** False if the forts are malformed or name pieces that the rules lack. They cannot be built on then. */
  readonly isBuildable: boolean;

  constructor(given: Rules, { forts }: MapDocument, map: GameMap) {
    const base = rulesWithPlaceholderPieces(given);
    let hasPlaceholders = false;
    const indexIn = (entries: readonly { saveName: string }[]) =>
      v.pipe(
        v.string(),
        v.transform((name) => {
          const index = entries.findIndex(({ saveName }) => saveName === name);
          hasPlaceholders ||= index < 0;
          return index < 0 ? entries.length : index;
        }),
      );
    const schema = fortListSchema(indexIn(given.materials), indexIn(given.devices));
    const parsed = v.safeParse(schema, forts, { abortEarly: true });
    const file = { forts: parsed.success ? parsed.output : [] } as MapFile;
    const { scenario, faults } = assembleScenario(file, NO_SCENARIO);
    const isValid = parsed.success && faults.length === 0;
    this.isBuildable = isValid && !hasPlaceholders;
    // A prop of a mod that is off has no size, so it cannot be laid out.
    const props = map.props.filter(({ kind }) => base.field.props.some(({ saveName }) => saveName === kind));
    this.rules = {
      ...base,
      materials: base.materials.map((material) => ({ ...material, ...FREE_AND_INSTANT })),
      devices: base.devices.map((device) => ({ ...device, ...FREE_AND_INSTANT, reactor: false })),
      map: { ...map, props },
      scenario: isValid ? scenario : NO_SCENARIO,
    };
    this.world = createWorld(this.rules);
  }

  /** The props that one match might put in the scatter zones. Each x is in metres. */
  get scatter() {
    const { props } = this.world;
    return rowsOf(props)
      .slice(this.rules.map.props.length)
      .map((row) => ({ kind: this.rules.field.props[props.kind[row]].saveName, x: props.x[row] / METRE }));
  }

  /** The player's fort as it would be after a command, or undefined if that is refused. The sandbox is unchanged. */
  fortAfter(player: Player, command: Command): MapFort | undefined {
    const world = createWorld(this.rules);
    const { refusal, carryOut } = planCommand(world, this.rules, player, command);
    if (refusal || !this.isBuildable) return undefined;
    carryOut?.(packEntityId(idIssuerOfPlayer(player), 0), ignoreEvents);
    return readFort(world, this.rules, world.fortOf(player));
  }
}

function readFort(world: World, rules: Rules, fort: number): MapFort {
  const { nodes, struts, devices } = world;
  const strutRows = fortRows(struts, fort);
  const inUse = new Set(strutRows.flatMap((row) => [struts.a[row], struts.b[row]]));
  const nodeRows = fortRows(nodes, fort).filter((row) => inUse.has(row));
  const indexOfNode = new Map(nodeRows.map((row, at) => [row, at]));
  return {
    team: MAP_TEAM_NAMES[world.teamOf(fort)],
    nodes: nodeRows.map((row) => ({
      x: roundToMm(nodes.x[row] / METRE),
      y: roundToMm(nodes.y[row] / METRE),
      ...(nodes.foundation[row] !== 0 && { foundation: true }),
    })),
    struts: strutRows.map((row) => ({
      a: indexOfNode.get(struts.a[row])!,
      b: indexOfNode.get(struts.b[row])!,
      material: rules.materials[struts.material[row]].saveName,
    })),
    devices: fortRows(devices, fort).map((row) => ({
      kind: rules.devices[devices.kind[row]].saveName,
      ...(devices.strut[row] === DEVICE_ON_GROUND
        ? { x: roundToMm(devices.x[row] / METRE) }
        : { strut: strutRows.indexOf(devices.strut[row]) }),
    })),
  };
}
