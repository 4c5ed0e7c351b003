import { rectContains } from '../../view/space';
import type { InsetView, MatchSceneContext } from '../context';
import { hudScale, scaleRect, shrinkRect, topPanelRects } from './layout';
import { BORDER_COLOUR, PANEL_COLOUR, type HudLayer } from './layer';

const METRES_ACROSS = 16;
const BORDER = 3;

/** The inset view, which shows under the minimap while the selected gun's shot lands out of view. */
export function findInsetView(context: MatchSceneContext): InsetView | undefined {
  const { match, rig, presentation, controller } = context;
  const centre = match.isOver ? undefined : presentation.shots.landingPoint(controller.guns.ids);
  if (!centre || rectContains(rig.view, centre)) return undefined;
  const frame = scaleRect(shrinkRect(topPanelRects(context).inset, BORDER), hudScale(rig.size));
  return { frame, centre, pixelsPerMetre: frame.width / METRES_ACROSS };
}

/** Draws the inset's border. A click inside moves the main camera to what the inset shows. */
export function drawInsetFrame(layer: HudLayer, { inset, rig }: MatchSceneContext): void {
  if (!inset) return;
  const frame = shrinkRect(scaleRect(inset.frame, 1 / layer.scale), -BORDER);
  const onPress = () => rig.glideTo({ centre: inset.centre, pixelsPerMetre: rig.pixelsPerMetre });
  layer.outline(frame, PANEL_COLOUR, BORDER + 1);
  layer.outline(frame, BORDER_COLOUR, 1.2);
  layer.addRegion({ ...frame, name: 'inset', onPress });
}
