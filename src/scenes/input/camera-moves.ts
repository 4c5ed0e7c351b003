import { clamp } from '../../fixed';
import { Viewpoint } from '../../sim';
import type { CameraRig, Shot } from '../../view/camera-rig';
import { frameBattle, frameFort } from '../../view/framing';
import { contains, toMetres, type Vec } from '../../view/space';
import type { Alarm } from './alarm';
import type { Action } from './bindings';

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
  { world, rules, fort, enemy }: Viewpoint,
  alarm?: Alarm,
): Shot | undefined {
  if (action === 'view-home') return frameFort(rig, world, rules, fort);
  if (action === 'view-enemy') return frameFort(rig, world, rules, enemy.fort);
  if (action === 'view-all') return frameBattle(rig, rules);
  if (action !== 'view-alarm' || !alarm) return undefined;
  return { centre: alarm.at, pixelsPerMetre: Math.max(rig.pixelsPerMetre, ALARM_PIXELS_PER_METRE) };
}

function placeOfSapper({ world: { sappers }, player }: Viewpoint): Vec {
  return toMetres({ x: sappers.x[player], y: sappers.y[player] });
}

export function isSapperInView(rig: CameraRig, viewpoint: Viewpoint): boolean {
  return contains(rig.view, placeOfSapper(viewpoint));
}

export function followSapper(rig: CameraRig, viewpoint: Viewpoint): void {
  const { least, most } = FOLLOWED_METRES;
  const centre = () => {
    const { x, y } = placeOfSapper(viewpoint);
    const { width, height } = rig.view;
    return {
      x: x + viewpoint.world.sappers.facing[viewpoint.player] * LEAD_SHARE * width,
      y: y + DROP_SHARE * height,
    };
  };
  rig.follow(centre, rig.size.width / clamp(rig.view.width, least, most));
}
