import { clamp } from '../../fixed';
import { opponentOf } from '../../sim';
import type { CameraRig, Shot } from '../../view/camera-rig';
import { frameBattle, frameFort } from '../../view/framing';
import { contains, toMetres, type Vec } from '../../view/space';
import type { Alarm } from './alarm';
import type { Action } from './bindings';
import type { Seat } from './picking';

const ALARM_PIXELS_PER_METRE = 40;
/** The following camera shows between this much of the field, and keeps more of it ahead than behind. */
const FOLLOWED_METRES = { least: 34, most: 60 };
const LEAD_SHARE = 0.1;
/** The sapper stands this share of the view's height below its middle. */
const DROP_SHARE = 0.06;

/** Where an action takes the camera, if it is one that does. */
export function shotFor(
  action: Action,
  rig: CameraRig,
  { world, rules, side }: Seat,
  alarm?: Alarm,
): Shot | undefined {
  if (action === 'view-home') return frameFort(rig, world, rules, side);
  if (action === 'view-enemy') return frameFort(rig, world, rules, opponentOf(side));
  if (action === 'view-all') return frameBattle(rig, rules);
  if (action !== 'view-alarm' || !alarm) return undefined;
  return { centre: alarm.at, pixelsPerMetre: Math.max(rig.pixelsPerMetre, ALARM_PIXELS_PER_METRE) };
}

function placeOfSapper({ world: { sappers }, side }: Seat): Vec {
  return toMetres({ x: sappers.x[side], y: sappers.y[side] });
}

export function isSapperInView(rig: CameraRig, seat: Seat): boolean {
  return contains(rig.view, placeOfSapper(seat));
}

export function followSapper(rig: CameraRig, seat: Seat): void {
  const { least, most } = FOLLOWED_METRES;
  const centre = () => {
    const { x, y } = placeOfSapper(seat);
    const { width, height } = rig.view;
    return { x: x + seat.world.sappers.facing[seat.side] * LEAD_SHARE * width, y: y + DROP_SHARE * height };
  };
  rig.follow(centre, rig.size.width / clamp(rig.view.width, least, most));
}
