import { opponentOf } from '../../sim';
import type { CameraRig, Shot } from '../../view/camera-rig';
import { frameBattle, frameFort } from '../../view/framing';
import type { Alarm } from './alarm';
import type { Action } from './bindings';
import type { Seat } from './picking';

const ALARM_PIXELS_PER_METRE = 40;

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
