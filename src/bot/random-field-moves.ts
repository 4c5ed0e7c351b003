// A random player's sapper: never still for long, and drawn to whatever there is to do.
import { METRE, SeededRandom, type Distance } from '../fixed';
import { SAPPER_ACTIONS, rowsOf, rowsOwned, hireStationsFor, vehiclesOf, Viewpoint } from '../sim';
import type { Command, CommandOf } from '../sim';

/** A viewpoint, and the random stream that its player's choices come from. */
export type Turn = Viewpoint & { readonly random: SeededRandom };

export function turnOf(viewpoint: Viewpoint, random: SeededRandom): Turn {
  return Object.assign(viewpoint, { random });
}

/** The chance on a tick that a moving sapper changes its mind, or tries its hand where it is. */
const RESTLESS_PERCENT = 1;
const HANDY_PERCENT = 3;

function placesOfInterest({ world, rules, player, enemy }: Turn): Distance[] {
  const { nodes, props, vehicles, sappers } = world;
  const foundations = rowsOwned(nodes, enemy.fort).filter((node) => nodes.foundation[node] !== 0);
  return [
    sappers.x[enemy.player],
    ...rules.map.outposts,
    ...rules.map.piers,
    ...rules.map.troughs,
    ...foundations.slice(0, 4).map((node) => nodes.x[node]),
    ...rowsOf(props)
      .slice(0, 4)
      .map((row) => props.x[row]),
    ...vehiclesOf(world, player).map((row) => vehicles.x[row]),
  ];
}

export function steer({ facing, random }: Turn): CommandOf<'steer'> {
  const direction = facing * random.pick([1, 1, 1, -1, 0]) + 0;
  return { kind: 'steer', direction, gallop: random.below(2) };
}

export function send(turn: Turn): CommandOf<'send'> {
  return { kind: 'send', x: turn.random.pick(placesOfInterest(turn)) + turn.random.between(-METRE, METRE) };
}

export function act({ random }: Turn): CommandOf<'act'> {
  return { kind: 'act', deed: random.chance(30) ? 0 : random.below(SAPPER_ACTIONS.length) };
}

export function call({ rules, random }: Turn): CommandOf<'call'> {
  const vehicle = random.below(Math.max(rules.field.vehicles.length, 1));
  const kind = rules.field.vehicles.at(vehicle);
  if (!kind) return { kind: 'call', vehicle, station: 0, spot: 0 };
  const station = random.below(Math.max(hireStationsFor(rules, kind).length, 1));
  return { kind: 'call', vehicle, station, spot: random.below(kind.spots) };
}

/** Call once a tick: whatever keeps a side's sapper on the move. */
export function keepSapperBusy(turn: Turn): Command[] {
  const { world, player, random } = turn;
  const { heldDirection, isSent, hp } = world.sappers;
  const commands: Command[] = [];
  if (hp[player] === 0) return commands;
  // An order takes a few ticks to show in the world, so even an idle sapper is not given one on each.
  const isIdle = heldDirection[player] === 0 && isSent[player] === 0;
  if (random.chance(isIdle ? 20 : RESTLESS_PERCENT)) {
    if (random.chance(50)) commands.push(steer(turn));
    else commands.push({ kind: 'steer', direction: 0, gallop: 0 }, send(turn));
  }
  if (random.chance(HANDY_PERCENT)) commands.push(act(turn));
  return commands;
}
