import { clamp } from '../../fixed';
import { Viewpoint } from '../../sim';
import type { CameraRig } from '../../view/camera-rig';
import { overviewCameraPose, fortCameraPose } from '../../view/camera-poses';
import { rowPositionInMetres } from '../../view/space';
import type { FortAlarm } from './alerts';
import type { InputAction } from './bindings';

const ALARM_PIXELS_PER_METRE = 40;
/** The least and greatest width of field that the camera shows while it follows the sapper. */
const FOLLOWED_METRES = [34, 60] as const;
/** The camera looks ahead of the sapper by this share of its width. */
const LEAD_SHARE = 0.1;
/** The sapper stands this share of the view's height below its middle. */
const DROP_SHARE = 0.06;

/** The camera position that an action goes to, or undefined if the action does not move the camera. */
export function cameraTargetForAction(
  action: InputAction,
  rig: CameraRig,
  view: Viewpoint,
  alarm?: FortAlarm,
) {
  const { world, rules, fort, enemy } = view;
  if (action === 'view-home') return fortCameraPose(rig, world, rules, fort);
  if (action === 'view-enemy') return fortCameraPose(rig, world, rules, enemy.fort);
  if (action === 'view-all') return overviewCameraPose(rig, rules);
  if (action !== 'view-alarm' || !alarm) return undefined;
  return { centre: alarm.at, pixelsPerMetre: Math.max(rig.pixelsPerMetre, ALARM_PIXELS_PER_METRE) };
}

export function followSapper(rig: CameraRig, { world: { sappers }, player }: Viewpoint): void {
  const centre = () => {
    const { x, y } = rowPositionInMetres(sappers, player);
    const { width, height } = rig.view;
    return { x: x + sappers.facing[player] * LEAD_SHARE * width, y: y + DROP_SHARE * height };
  };
  rig.follow(centre, rig.size.width / clamp(rig.view.width, ...FOLLOWED_METRES));
}
