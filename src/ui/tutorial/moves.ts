// The next thing to do towards each aim, from whatever the player has made of their fort and is holding.
import { METRE } from '../../fixed';
import { ownDevices, ownStruts, type Seat } from '../../scenes/input/picking';
import {
  centreOf,
  deviceOf,
  opponentOf,
  planCommand,
  priceOfShot,
  shortageOf,
  whyGunIsIdle,
} from '../../sim';
import type { Hit, Price } from '../../sim';
import { headingOfAim, moved, toMetres, type Vec } from '../../view/space';
import { click, type Advice, type Hand } from '../coach/advice';
import { bestAim, findOwnDevice, middleOf, siteForDevice, siteForProp } from '../coach/sites';
import { siteForRoom, siteForStrut, TIMBER } from '../coach/sites';

export type Move = (seat: Seat, hand: Hand) => Advice;

/** Enough for any one drag. */
const STRUTS_IN_A_DRAG = 7;

const enemyOf = ({ world, rules, side }: Seat): Seat => ({ world, rules, side: opponentOf(side) });

function waitFor({ world, side }: Seat, price: Price): Advice | undefined {
  const shortage = shortageOf(world, side, price);
  const words = `Wait for more ${shortage === 'no-metal' ? 'metal' : 'energy'}.`;
  return shortage && { words, mark: { region: 'resources' } };
}

function takeTimber({ rules }: Seat, hand: Hand): Advice | undefined {
  if (hand.mode === 'building' && hand.material === TIMBER) return undefined;
  const { name, saveName } = rules.materials[TIMBER];
  return { words: `${click(hand)} ${name} in the toolbar.`, mark: { region: saveName } };
}

function readyToBuild(seat: Seat, hand: Hand): Advice | undefined {
  const { metal, energy } = seat.rules.materials[TIMBER];
  return (
    takeTimber(seat, hand) ??
    waitFor(seat, { metal: STRUTS_IN_A_DRAG * metal, energy: STRUTS_IN_A_DRAG * energy })
  );
}

export const buildTriangle: Move = (seat, hand) => {
  const prop = siteForProp(seat);
  return (
    readyToBuild(seat, hand) ??
    (prop
      ? { words: 'Drag from its tip back to the ground, to make a triangle.', mark: prop }
      : { words: 'Drag up from the ground, along the arrow, to raise a strut.', mark: siteForStrut(seat) })
  );
};

export const buildRoom: Move = (seat, hand) => {
  const mark = siteForRoom(seat);
  if (!mark) return buildTriangle(seat, hand);
  return readyToBuild(seat, hand) ?? { words: 'Drag the middle of this strut outwards.', mark };
};

export function placeDevice(saveName: string, where: string): Move {
  return (seat, hand) => {
    const device = seat.rules.devices.findIndex((each) => each.saveName === saveName);
    const name = seat.rules.devices[device].name.toLowerCase();
    const mark = siteForDevice(seat, device);
    if (!mark) return buildRoom(seat, hand);
    if (hand.device !== device)
      return { words: `${click(hand)} the ${name} in the toolbar.`, mark: { region: saveName } };
    return waitFor(seat, seat.rules.devices[device]) ?? { words: `${click(hand)} ${where}.`, mark };
  };
}

/** A burning strut first. */
export function findDamage(seat: Seat): number | undefined {
  const { world, rules, side } = seat;
  const { id, burnTicks } = world.struts;
  return ownStruts(seat)
    .filter((row) => !planCommand(world, rules, side, { kind: 'repair', piece: id[row] }).refusal)
    .toSorted((a, b) => burnTicks[b] - burnTicks[a])[0];
}

/** How the enemy's sniper can hit one of the player's struts. */
export function aimOfEnemy(seat: Seat) {
  const enemy = enemyOf(seat);
  const gun = findOwnDevice(enemy, 'sniper');
  if (gun === undefined) return undefined;
  const isPlayersStrut = ({ what, row }: Hit) =>
    what === 'strut' && seat.world.struts.team[row] === seat.side;
  const { from, to } = seat.rules.map.zones[seat.side];
  const best = bestAim(enemy, gun, { x: (from + to) / 2, y: 2 * METRE }, isPlayersStrut);
  return best && { gun: seat.world.devices.id[gun], ...best.aim };
}

export const repair: Move = (seat, hand) => {
  const strut = findDamage(seat);
  if (strut === undefined) return { words: 'Wait: they are taking aim.' };
  const mark = { at: middleOf(seat, strut) };
  if (hand.mode === 'repairing') return { words: `${click(hand)} the damaged strut.`, mark };
  if (hand.isTouch) return { words: 'Tap Repair.', mark: { region: 'Repair' } };
  return (
    (hand.mode !== 'building' && takeTimber(seat, hand)) || { words: 'Right-click the damaged strut.', mark }
  );
};

export function sendSapper(findPlace: (seat: Seat) => Vec, where: string, busy: string): Move {
  return (seat, hand) => {
    const { hp, isSent, goalX, quarry, x } = seat.world.sappers;
    const { side } = seat;
    const at = findPlace(seat);
    if (hp[side] === 0) return { words: 'Wait for your sapper to return.' };
    const isOnItsWay = Math.abs((isSent[side] ? goalX[side] : x[side]) / METRE - at.x) < 1;
    if (quarry[side] !== 0 || (isOnItsWay && (isSent[side] || seat.world.props.count === 0)))
      return { words: `Wait while it ${busy}.` };
    if (hand.mode === 'sapper') return { words: `${click(hand)} ${where}.`, mark: { at } };
    return hand.isTouch
      ? { words: 'Tap your sapper’s panel.', mark: { region: 'sapper' } }
      : { words: 'Press {key} to take charge of your sapper.', key: 'select-sapper' };
  };
}

export const bombard: Move = (seat, hand) => {
  const { world, rules, side } = seat;
  const gun = findOwnDevice(seat, 'cannon');
  if (gun === undefined) return placeDevice('cannon', 'this level strut, to stand it there')(seat, hand);
  const idleness = whyGunIsIdle(world, rules, gun);
  const at = toMetres(centreOf(world, gun));
  if (idleness === 'unfinished') return { words: 'Wait while the cannon is built.', mark: { at } };
  // One that keeps firing is always reloading, and may be aimed meanwhile.
  const isWaiting = idleness === 'reloading' && world.devices.keepsFiring[gun] === 0;
  if (isWaiting || idleness === 'match-over') return { words: 'Wait while it reloads.' };

  const enemy = enemyOf(seat);
  const reactor = ownDevices(enemy).find((row) => deviceOf(world, rules, row).reactor);
  const isWanted = ({ what, row }: Hit) =>
    what === 'strut' ? world.struts.team[row] !== side : what === 'device' && row === reactor;
  const best =
    idleness !== 'tilted' && reactor !== undefined && bestAim(seat, gun, centreOf(world, reactor), isWanted);
  if (!best) return recycle(seat, hand, at);
  const to = moved(at, headingOfAim(side, best.aim.elevation), best.range / METRE);
  const { weapon } = deviceOf(world, rules, gun);
  return (
    (hand.mode !== 'building' && hand.mode !== 'aiming' && takeTimber(seat, hand)) ||
    (weapon && waitFor(seat, priceOfShot(weapon))) || {
      words: 'Drag from the cannon to their fort, and let go.',
      mark: { at, to },
    }
  );
};

function recycle(seat: Seat, hand: Hand, at: Vec): Advice {
  const words = 'the cannon to take it down: it has no clear shot from there.';
  if (hand.mode === 'recycling') return { words: `${click(hand)} ${words}`, mark: { at } };
  if (hand.isTouch) return { words: 'Tap Recycle.', mark: { region: 'Recycle' } };
  return takeTimber(seat, hand) ?? { words: `Shift-click ${words}`, mark: { at } };
}
