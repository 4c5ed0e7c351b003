// A document as the simulation sees it, so that forts are built by the game's own planners.
import * as v from 'valibot';
import { SIDE_KEYS, type Fort, type MapDocument } from '../content/map/document';
import { fortList, groundFields, toGameMap, type MapFile } from '../content/map/file';
import { assembleScenario } from '../content/scenario';
import { METRE } from '../fixed';
import {
  createWorld,
  ignoreEvents,
  issuerOfPlayer,
  makeId,
  ON_GROUND,
  planCommand,
  rowsOf,
  rowsOwned,
} from '../sim';
import type { Command, GameMap, CommandPlan, Player, Rules, World } from '../sim';
import { tidy } from './measures';

const ground = v.object(groundFields);
const NO_SCRIPT = { removedForts: [], nodes: [], struts: [], devices: [] };
const FOR_NOTHING = { metal: 0, energy: 0, buildTicks: 0, requires: undefined };
export const MISSING_COLOUR = 0xff4fd8;
const STAND_IN = { saveName: '', colour: MISSING_COLOUR, picture: undefined };

/** Undefined while a drag has taken something past the format's limits. The heights, being many, are trusted. */
export function gameMapOf(map: MapDocument): GameMap | undefined {
  const parsed = v.safeParse(ground, { ...map, terrain: undefined });
  return parsed.success ? toGameMap({ ...parsed.output, terrain: map.terrain }) : undefined;
}

/** With one more material and device, last in their lists, that are drawn in place of those of a mod that is off. */
export function withStandIns(rules: Rules): Rules {
  const { materials, devices } = rules;
  return {
    ...rules,
    materials: [...materials, ...materials.slice(0, 1).map((first) => ({ ...first, ...STAND_IN }))],
    devices: [...devices, ...devices.slice(0, 1).map((first) => ({ ...first, ...STAND_IN, reactor: false }))],
  };
}

/** The map's forts at tick 0. Building here is free, instant and unlocked, and a reactor is like any device. */
export class Site {
  readonly rules: Rules;
  readonly world: World;
  /** False if the forts name what these rules lack, or are malformed. Then they cannot be built on. */
  readonly hasForts: boolean;

  constructor(given: Rules, { forts }: MapDocument, map: GameMap) {
    const base = withStandIns(given);
    let hasStandIns = false;
    const named = (entries: readonly { saveName: string }[]) =>
      v.pipe(
        v.string(),
        v.transform((name) => {
          const index = entries.findIndex(({ saveName }) => saveName === name);
          hasStandIns ||= index < 0;
          return index < 0 ? entries.length : index;
        }),
      );
    const parsed = v.safeParse(fortList(named(given.materials), named(given.devices)), forts, {
      abortEarly: true,
    });
    const { scenario, faults } = assembleScenario(
      { forts: parsed.success ? parsed.output : [] } as MapFile,
      NO_SCRIPT,
    );
    const isSound = parsed.success && faults.length === 0;
    this.hasForts = isSound && !hasStandIns;
    this.rules = {
      ...base,
      materials: base.materials.map((material) => ({ ...material, ...FOR_NOTHING })),
      devices: base.devices.map((device) => ({ ...device, ...FOR_NOTHING, reactor: false })),
      // A prop of a mod that is off has no size to be laid out by.
      map: {
        ...map,
        props: map.props.filter(({ kind }) => base.field.props.some(({ saveName }) => saveName === kind)),
      },
      scenario: isSound ? scenario : { nodes: [], struts: [], devices: [] },
    };
    this.world = createWorld(this.rules);
  }

  /** One way that a match might strew the scatter zones. Each x is in metres. */
  get scatter(): { kind: string; x: number }[] {
    const { props } = this.world;
    return rowsOf(props)
      .slice(this.rules.map.props.length)
      .map((row) => ({ kind: this.rules.field.props[props.kind[row]].saveName, x: props.x[row] / METRE }));
  }

  plan(player: Player, command: Command): CommandPlan {
    return planCommand(this.world, this.rules, player, command);
  }

  /** The side's fort as it would be after a command, or undefined if that is refused. This site stays as it is. */
  fortAfter(player: Player, command: Command): Fort | undefined {
    const world = createWorld(this.rules);
    const { refusal, carryOut } = planCommand(world, this.rules, player, command);
    if (refusal || !this.hasForts) return undefined;
    carryOut?.(makeId(issuerOfPlayer(player), 0), ignoreEvents);
    return readFort(world, this.rules, world.fortOf(player));
  }
}

function readFort(world: World, rules: Rules, fort: number): Fort {
  const { nodes, struts, devices } = world;
  const strutRows = rowsOwned(struts, fort);
  const inUse = new Set(strutRows.flatMap((row) => [struts.a[row], struts.b[row]]));
  const nodeRows = rowsOwned(nodes, fort).filter((row) => inUse.has(row));
  const placeOfNode = new Map(nodeRows.map((row, at) => [row, at]));
  return {
    team: SIDE_KEYS[world.teamOf(fort)],
    nodes: nodeRows.map((row) => ({
      x: tidy(nodes.x[row] / METRE),
      y: tidy(nodes.y[row] / METRE),
      ...(nodes.foundation[row] !== 0 && { foundation: true }),
    })),
    struts: strutRows.map((row) => ({
      a: placeOfNode.get(struts.a[row])!,
      b: placeOfNode.get(struts.b[row])!,
      material: rules.materials[struts.material[row]].saveName,
    })),
    devices: rowsOwned(devices, fort).map((row) => ({
      kind: rules.devices[devices.kind[row]].saveName,
      ...(devices.strut[row] === ON_GROUND
        ? { x: tidy(devices.x[row] / METRE) }
        : { strut: strutRows.indexOf(devices.strut[row]) }),
    })),
  };
}
