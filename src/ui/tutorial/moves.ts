// The next thing to do towards each aim, from whatever the player has made of their fort and is holding.
import { METRE } from '../../fixed';
import { ownDevices, ownStruts } from '../../scenes/input/picking';
import {
  deviceCentre,
  deviceOf,
  planCommand,
  priceOfShot,
  shortageOf,
  Viewpoint,
  whyGunIsIdle,
} from '../../sim';
import type { Hit, Price } from '../../sim';
import { headingOfAim, moved, toMetres, type Vec } from '../../view/space';
import { click, type Advice, type Hand } from '../coach/advice';
import { bestAim, findOwnDevice, middleOf, siteForDevice, siteForProp } from '../coach/sites';
import { siteForRoom, siteForStrut, TIMBER } from '../coach/sites';

export type Move = (viewpoint: Viewpoint, hand: Hand) => Advice;

/** Enough for any one drag. */
const STRUTS_IN_A_DRAG = 7;

function waitFor({ world, fort }: Viewpoint, price: Price): Advice | undefined {
  const shortage = shortageOf(world, fort, price);
  const words = `Wait for more ${shortage === 'no-metal' ? 'metal' : 'energy'}.`;
  return shortage && { words, mark: { region: 'resources' } };
}

function takeTimber({ rules }: Viewpoint, hand: Hand): Advice | undefined {
  if (hand.mode === 'building' && hand.material === TIMBER) return undefined;
  const { name, saveName } = rules.materials[TIMBER];
  return { words: `${click(hand)} ${name} in the toolbar.`, mark: { region: saveName } };
}

function readyToBuild(viewpoint: Viewpoint, hand: Hand): Advice | undefined {
  const { metal, energy } = viewpoint.rules.materials[TIMBER];
  return (
    takeTimber(viewpoint, hand) ??
    waitFor(viewpoint, { metal: STRUTS_IN_A_DRAG * metal, energy: STRUTS_IN_A_DRAG * energy })
  );
}

export const buildTriangle: Move = (viewpoint, hand) => {
  const prop = siteForProp(viewpoint);
  return (
    readyToBuild(viewpoint, hand) ??
    (prop
      ? { words: 'Drag from its tip back to the ground, to make a triangle.', mark: prop }
      : {
          words: 'Drag up from the ground, along the arrow, to raise a strut.',
          mark: siteForStrut(viewpoint),
        })
  );
};

export const buildRoom: Move = (viewpoint, hand) => {
  const mark = siteForRoom(viewpoint);
  if (!mark) return buildTriangle(viewpoint, hand);
  return readyToBuild(viewpoint, hand) ?? { words: 'Drag the middle of this strut outwards.', mark };
};

export function placeDevice(saveName: string, where: string): Move {
  return (viewpoint, hand) => {
    const device = viewpoint.rules.devices.findIndex((each) => each.saveName === saveName);
    const name = viewpoint.rules.devices[device].name.toLowerCase();
    const mark = siteForDevice(viewpoint, device);
    if (!mark) return buildRoom(viewpoint, hand);
    if (hand.device !== device)
      return { words: `${click(hand)} the ${name} in the toolbar.`, mark: { region: saveName } };
    return waitFor(viewpoint, viewpoint.rules.devices[device]) ?? { words: `${click(hand)} ${where}.`, mark };
  };
}

/** A burning strut first. */
export function findDamage(viewpoint: Viewpoint): number | undefined {
  const { world, rules, player } = viewpoint;
  const { id, burnTicks } = world.struts;
  return ownStruts(viewpoint)
    .filter((row) => !planCommand(world, rules, player, { kind: 'repair', piece: id[row] }).refusal)
    .toSorted((a, b) => burnTicks[b] - burnTicks[a])[0];
}

/** How the enemy's sniper can hit one of the player's struts. */
export function aimOfEnemy(viewpoint: Viewpoint) {
  const enemy = viewpoint.enemy;
  const gun = findOwnDevice(enemy, 'sniper');
  if (gun === undefined) return undefined;
  const isPlayersStrut = ({ what, row }: Hit) =>
    what === 'strut' && viewpoint.world.struts.fort[row] === viewpoint.fort;
  const { from, to } = viewpoint.rules.map.zones[viewpoint.fort];
  const best = bestAim(enemy, gun, { x: (from + to) / 2, y: 2 * METRE }, isPlayersStrut);
  return best && { gun: viewpoint.world.devices.id[gun], ...best.aim };
}

export const repair: Move = (viewpoint, hand) => {
  const strut = findDamage(viewpoint);
  if (strut === undefined) return { words: 'Wait: they are taking aim.' };
  const mark = { at: middleOf(viewpoint, strut) };
  if (hand.mode === 'repairing') return { words: `${click(hand)} the damaged strut.`, mark };
  if (hand.isTouch) return { words: 'Tap Repair.', mark: { region: 'Repair' } };
  return (
    (hand.mode !== 'building' && takeTimber(viewpoint, hand)) || {
      words: 'Right-click the damaged strut.',
      mark,
    }
  );
};

export function sendSapper(findPlace: (viewpoint: Viewpoint) => Vec, where: string, busy: string): Move {
  return (viewpoint, hand) => {
    const { hp, isSent, goalX, quarry, x } = viewpoint.world.sappers;
    const { player } = viewpoint;
    const at = findPlace(viewpoint);
    if (hp[player] === 0) return { words: 'Wait for your sapper to return.' };
    const isOnItsWay = Math.abs((isSent[player] ? goalX[player] : x[player]) / METRE - at.x) < 1;
    if (quarry[player] !== 0 || (isOnItsWay && (isSent[player] || viewpoint.world.props.count === 0)))
      return { words: `Wait while it ${busy}.` };
    if (hand.mode === 'sapper') return { words: `${click(hand)} ${where}.`, mark: { at } };
    return hand.isTouch
      ? { words: 'Tap your sapper’s panel.', mark: { region: 'sapper' } }
      : { words: 'Press {key} to take charge of your sapper.', key: 'select-sapper' };
  };
}

export const bombard: Move = (viewpoint, hand) => {
  const { world, rules, fort, facing, enemy } = viewpoint;
  const gun = findOwnDevice(viewpoint, 'cannon');
  if (gun === undefined) return placeDevice('cannon', 'this level strut, to stand it there')(viewpoint, hand);
  const idleness = whyGunIsIdle(world, rules, gun);
  const at = toMetres(deviceCentre(world, gun));
  if (idleness === 'unfinished') return { words: 'Wait while the cannon is built.', mark: { at } };
  // One that keeps firing is always reloading, and may be aimed meanwhile.
  const isWaiting = idleness === 'reloading' && world.devices.keepsFiring[gun] === 0;
  if (isWaiting || idleness === 'match-over') return { words: 'Wait while it reloads.' };

  const reactor = ownDevices(enemy).find((row) => deviceOf(world, rules, row).reactor);
  const isWanted = ({ what, row }: Hit) =>
    what === 'strut' ? world.struts.fort[row] !== fort : what === 'device' && row === reactor;
  const best =
    idleness !== 'tilted' &&
    reactor !== undefined &&
    bestAim(viewpoint, gun, deviceCentre(world, reactor), isWanted);
  if (!best) return recycle(viewpoint, hand, at);
  const to = moved(at, headingOfAim(facing, best.aim.elevation), best.range / METRE);
  const { weapon } = deviceOf(world, rules, gun);
  return (
    (hand.mode !== 'building' && hand.mode !== 'aiming' && takeTimber(viewpoint, hand)) ||
    (weapon && waitFor(viewpoint, priceOfShot(weapon))) || {
      words: 'Drag from the cannon to their fort, and let go.',
      mark: { at, to },
    }
  );
};

function recycle(viewpoint: Viewpoint, hand: Hand, at: Vec): Advice {
  const words = 'the cannon to take it down: it has no clear shot from there.';
  if (hand.mode === 'recycling') return { words: `${click(hand)} ${words}`, mark: { at } };
  if (hand.isTouch) return { words: 'Tap Recycle.', mark: { region: 'Recycle' } };
  return takeTimber(viewpoint, hand) ?? { words: `Shift-click ${words}`, mark: { at } };
}
