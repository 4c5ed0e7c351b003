// The next instruction of each lesson, worked out from the player's fort and their current tool.
import { METRE } from '../../fixed';
import { ownDeviceRows, ownStrutRows, strutCentre } from '../../scenes/input/own-fort';
import { deviceCentre, deviceKindOf, planCommand, priceOfShot, shortageOf, whyGunIsIdle } from '../../sim';
import type { RaycastHit, Price, Viewpoint } from '../../sim';
import { aimRadians, polarOffset, pointToMetres, type Vec } from '../../view/space';
import { clickOrTap, type CoachAdvice, type PlayerToolSelection } from '../coach/advice';
import { suggestGunAim, findOwnDeviceOfKind, suggestBraceDrag, suggestDeviceSite } from '../coach/sites';
import { suggestRoomDrag, suggestStrutDrag, DEFAULT_MATERIAL } from '../coach/sites';

export type LessonAdviser = (view: Viewpoint, tools: PlayerToolSelection) => CoachAdvice;

/** The player is told to wait until they can afford this many struts, which covers any one drag. */
const STRUTS_IN_A_DRAG = 7;

function waitFor({ world, fort }: Viewpoint, price: Price): CoachAdvice | undefined {
  const shortage = shortageOf(world, fort, price);
  const text = `Wait for more ${shortage === 'no-metal' ? 'metal' : 'energy'}.`;
  return shortage && { text, mark: { region: 'resources' } };
}

function selectWood({ rules }: Viewpoint, tools: PlayerToolSelection): CoachAdvice | undefined {
  if (tools.mode === 'building' && tools.material === DEFAULT_MATERIAL) return undefined;
  const { name, saveName } = rules.materials[DEFAULT_MATERIAL];
  return { text: `${clickOrTap(tools)} ${name} in the toolbar.`, mark: { region: saveName } };
}

function prepareToBuild(view: Viewpoint, tools: PlayerToolSelection): CoachAdvice | undefined {
  const { metal, energy } = view.rules.materials[DEFAULT_MATERIAL];
  const price = { metal: STRUTS_IN_A_DRAG * metal, energy: STRUTS_IN_A_DRAG * energy };
  return selectWood(view, tools) ?? waitFor(view, price);
}

export const adviseTriangleLesson: LessonAdviser = (view, tools) => {
  const prop = suggestBraceDrag(view);
  const text = prop
    ? 'Drag from its tip back to the ground, to make a triangle.'
    : 'Drag up from the ground, along the arrow, to raise a strut.';
  return prepareToBuild(view, tools) ?? { text, mark: prop ?? suggestStrutDrag(view) };
};

export const adviseRoomLesson: LessonAdviser = (view, tools) => {
  const mark = suggestRoomDrag(view);
  if (!mark) return adviseTriangleLesson(view, tools);
  return prepareToBuild(view, tools) ?? { text: 'Drag the middle of this strut outwards.', mark };
};

export function deviceLessonAdviser(saveName: string, where: string): LessonAdviser {
  return (view, tools) => {
    const device = view.rules.devices.findIndex((each) => each.saveName === saveName);
    const name = view.rules.devices[device].name.toLowerCase();
    const mark = suggestDeviceSite(view, device);
    if (!mark) return adviseRoomLesson(view, tools);
    if (tools.device !== device)
      return { text: `${clickOrTap(tools)} the ${name} in the toolbar.`, mark: { region: saveName } };
    return waitFor(view, view.rules.devices[device]) ?? { text: `${clickOrTap(tools)} ${where}.`, mark };
  };
}

/** A strut of the player's that can be repaired, a burning one if there is any. */
export function findStrutForRepairLesson(view: Viewpoint): number | undefined {
  const { world, rules, player } = view;
  const { id, burnTicks } = world.struts;
  return ownStrutRows(view)
    .filter((row) => !planCommand(world, rules, player, { kind: 'repair', piece: id[row] }).refusal)
    .toSorted((a, b) => burnTicks[b] - burnTicks[a])[0];
}

/** An aim with which the enemy's sniper hits one of the player's struts. */
export function findAimForEnemySniper(view: Viewpoint) {
  const { world, rules, fort, enemy } = view;
  const gun = findOwnDeviceOfKind(enemy, 'sniper');
  if (gun === undefined) return undefined;
  const isPlayersStrut = ({ what, row }: RaycastHit) => what === 'strut' && world.struts.fort[row] === fort;
  const { from, to } = rules.map.zones[fort];
  const best = suggestGunAim(enemy, gun, { x: (from + to) / 2, y: 2 * METRE }, isPlayersStrut);
  return best && { gun: world.devices.id[gun], ...best.aim };
}

export const adviseRepairLesson: LessonAdviser = (view, tools) => {
  const strut = findStrutForRepairLesson(view);
  if (strut === undefined) return { text: 'Wait: they are taking aim.' };
  const mark = { at: strutCentre(view, strut) };
  if (tools.mode === 'repairing') return { text: `${clickOrTap(tools)} the damaged strut.`, mark };
  if (tools.isTouch) return { text: 'Tap Repair.', mark: { region: 'Repair' } };
  const reselect = tools.mode !== 'building' && selectWood(view, tools);
  return reselect || { text: 'Right-click the damaged strut.', mark };
};

export function sapperLessonAdviser(
  findPlace: (view: Viewpoint) => Vec,
  where: string,
  busy: string,
): LessonAdviser {
  return (view, tools) => {
    const { hp, isSent, goalX, quarry, x } = view.world.sappers;
    const { player } = view;
    const at = findPlace(view);
    if (hp[player] === 0) return { text: 'Wait for your sapper to return.' };
    const isOnItsWay = Math.abs((isSent[player] ? goalX[player] : x[player]) / METRE - at.x) < 1;
    if (quarry[player] !== 0 || (isOnItsWay && (isSent[player] || view.world.props.count === 0)))
      return { text: `Wait while it ${busy}.` };
    if (tools.mode === 'sapper') return { text: `${clickOrTap(tools)} ${where}.`, mark: { at } };
    return tools.isTouch
      ? { text: 'Tap your sapper’s panel.', mark: { region: 'sapper' } }
      : { text: 'Press {key} to take charge of your sapper.', key: 'select-sapper' };
  };
}

export const adviseCannonLesson: LessonAdviser = (view, tools) => {
  const { world, rules, fort, facing, enemy } = view;
  const gun = findOwnDeviceOfKind(view, 'cannon');
  if (gun === undefined)
    return deviceLessonAdviser('cannon', 'this level strut, to stand it there')(view, tools);
  const idleness = whyGunIsIdle(world, rules, gun);
  const at = pointToMetres(deviceCentre(world, gun));
  if (idleness === 'unfinished') return { text: 'Wait while the cannon is built.', mark: { at } };
  // A gun that keeps firing is always reloading, and may be aimed meanwhile.
  const isWaiting = idleness === 'reloading' && world.devices.keepsFiring[gun] === 0;
  if (isWaiting || idleness === 'match-over') return { text: 'Wait while it reloads.' };

  const reactor = ownDeviceRows(enemy).find((row) => deviceKindOf(world, rules, row).reactor);
  const isWanted = ({ what, row }: RaycastHit) =>
    what === 'strut' ? world.struts.fort[row] !== fort : what === 'device' && row === reactor;
  const best =
    idleness !== 'tilted' &&
    reactor !== undefined &&
    suggestGunAim(view, gun, deviceCentre(world, reactor), isWanted);
  if (!best) return adviseRecycling(view, tools, at);
  const to = polarOffset(at, aimRadians(facing, best.aim.elevation), best.range / METRE);
  const reselect = tools.mode !== 'building' && tools.mode !== 'aiming' && selectWood(view, tools);
  const wait = waitFor(view, priceOfShot(deviceKindOf(world, rules, gun).weapon!));
  return reselect || wait || { text: 'Drag from the cannon to their fort, and let go.', mark: { at, to } };
};

function adviseRecycling(view: Viewpoint, tools: PlayerToolSelection, at: Vec): CoachAdvice {
  const text = 'the cannon to take it down: it has no clear shot from there.';
  if (tools.mode === 'recycling') return { text: `${clickOrTap(tools)} ${text}`, mark: { at } };
  if (tools.isTouch) return { text: 'Tap Recycle.', mark: { region: 'Recycle' } };
  return selectWood(view, tools) ?? { text: `Shift-click ${text}`, mark: { at } };
}
