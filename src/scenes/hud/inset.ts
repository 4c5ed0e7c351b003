import { LEFT } from '../../sim';
import { contains, type Rect, type Vec } from '../../view/space';
import type { StageContext } from '../context';
import { hudScale, PANEL, scaled, type Sheet } from './sheet';

const FRAME = { y: 84, width: 280, height: 180 };
const MARGIN = 10;
const METRES_ACROSS = 18;

export interface Inset {
  /** In CSS pixels. */
  readonly frame: Rect;
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
}

/** The inset shows while the selected gun's shot lands out of view, on the enemy's side of the screen. */
export function findInset({ match, rig, shown, controller }: StageContext): Inset | undefined {
  const centre = match.isOver ? undefined : shown.shots.focus(controller.crew.ids);
  if (!centre || contains(rig.view, centre)) return undefined;
  const scale = hudScale(rig.size);
  const x = match.side === LEFT ? rig.size.width / scale - FRAME.width - MARGIN : MARGIN;
  const frame = scaled({ ...FRAME, x }, scale);
  return { frame, centre, pixelsPerMetre: frame.width / METRES_ACROSS };
}

/** A click on it goes to look. */
export function drawInsetFrame(sheet: Sheet, { inset, rig }: StageContext): void {
  if (!inset) return;
  const frame = scaled(inset.frame, 1 / sheet.scale);
  const press = () => rig.glideTo({ centre: inset.centre, pixelsPerMetre: rig.pixelsPerMetre });
  sheet.outline(frame, PANEL, 3);
  sheet.catchMouse({ ...frame, name: 'inset', press });
}
