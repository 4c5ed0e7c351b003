import { contains, type Rect, type Vec } from '../../view/space';
import type { StageContext } from '../context';
import { cornersOf } from './corners';
import { hudScale, scaled, shrunk } from './scale';
import { EDGE, PANEL, type Sheet } from './sheet';

const METRES_ACROSS = 16;
const BORDER = 3;

export interface Inset {
  /** In CSS pixels. */
  readonly frame: Rect;
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
}

/** The inset shows under the minimap while the selected gun's shot lands out of view. */
export function findInset(context: StageContext): Inset | undefined {
  const { match, rig, shown, controller } = context;
  const centre = match.isOver ? undefined : shown.shots.focus(controller.crew.ids);
  if (!centre || contains(rig.view, centre)) return undefined;
  const frame = scaled(shrunk(cornersOf(context).inset, BORDER), hudScale(rig.size));
  return { frame, centre, pixelsPerMetre: frame.width / METRES_ACROSS };
}

/** A click on it goes to look. */
export function drawInsetFrame(sheet: Sheet, { inset, rig }: StageContext): void {
  if (!inset) return;
  const frame = shrunk(scaled(inset.frame, 1 / sheet.scale), -BORDER);
  const press = () => rig.glideTo({ centre: inset.centre, pixelsPerMetre: rig.pixelsPerMetre });
  sheet.outline(frame, PANEL, BORDER + 1);
  sheet.outline(frame, EDGE, 1.2);
  sheet.catchMouse({ ...frame, name: 'inset', press });
}
