import { LEFT_TEAM, type Team } from '../../sim';
import { isAudioSilenced, toggleMute } from '../settings';
import { ACCENT, TEAM_LABELS, TEAM_COLOURS, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import type { MatchSceneContext } from '../context';
import { keyLabel } from '../input/bindings';
import { MINIMAP_SIZE, type Minimap } from './minimap';
import { rectCentre } from './layout';
import type { HudLayer } from './layer';

const PADDING = 5;
const GAP = 4;
const MUTE_WIDTH = 34;

/** Draws the minimap, and under it a button for each preset view and one for mute. */
export function drawMinimapPanel(
  layer: HudLayer,
  context: MatchSceneContext,
  minimap: Minimap,
  rect: Rect,
): void {
  const { match, controller } = context;
  layer.panel({ ...rect, name: 'map panel' });
  const left = rect.x + PADDING;
  minimap.draw(layer, { x: left, y: rect.y + PADDING });

  const y = rect.y + PADDING + MINIMAP_SIZE.height + GAP;
  const height = rect.y + rect.height - PADDING - y;
  const fort = (team: Team, whose: string) =>
    ['hud-fort', TEAM_COLOURS[team], `${match.isWatchOnly ? `${TEAM_LABELS[team]}’s` : whose} fort`] as const;
  const views = [
    ['view-home', ...fort(match.team, 'Your')],
    ['view-all', 'hud-field', WHITE, 'The whole field'],
    ['view-enemy', ...fort(match.enemy.team, 'Their')],
  ] as const;
  const width = (MINIMAP_SIZE.width - MUTE_WIDTH) / views.length - GAP;
  // Each fort's button is on the side where that fort stands.
  (match.team === LEFT_TEAM ? views : views.toReversed()).forEach(([action, icon, tint, title], at) => {
    const x = left + at * (width + GAP);
    const key = keyLabel(action);
    const text = 'Or click or drag on the minimap to look there.';
    const onPress = () => controller.perform(action);
    layer.button({ x, y, width, height, name: action, onPress }, () => ({ title, key, text }));
    layer.brush.spot(icon, { x: x + (layer.showsKeys ? 18 : width / 2), y: y + height / 2 }, 16, tint);
    layer.keyCap(action, key, { x: x + 32, y: y + height / 2 - 6.5 }, width - 34);
  });

  const mute = { x: left + MINIMAP_SIZE.width - MUTE_WIDTH, y, width: MUTE_WIDTH, height };
  const verb = isAudioSilenced() ? 'Unmute' : 'Mute';
  const tooltip = () => ({ title: verb, key: keyLabel('mute'), text: 'The volume is in the settings.' });
  layer.button({ ...mute, name: verb.toLowerCase(), onPress: toggleMute }, tooltip);
  layer.brush.spot(
    isAudioSilenced() ? 'hud-muted' : 'hud-sound',
    rectCentre(mute),
    18,
    isAudioSilenced() ? ACCENT : WHITE,
  );
}
