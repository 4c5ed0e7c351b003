import { LEFT, type Team } from '../../sim';
import { isSilent, toggleMute } from '../input/muting';
import { ACCENT, SIDE_NAMES, TEAM_COLOURS, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import type { StageContext } from '../context';
import { keyLabel } from '../input/bindings';
import { MINIMAP_SIZE, type Minimap } from './minimap';
import { middleOf } from './scale';
import { RAISED, type Sheet } from './sheet';

const PADDING = 5;
const GAP = 4;
const MUTE_WIDTH = 34;

/** The minimap, over a button for each of the usual views and one for the sound. */
export function drawMapPanel(sheet: Sheet, context: StageContext, minimap: Minimap, rect: Rect): void {
  const { match, controller } = context;
  sheet.panel({ ...rect, name: 'map panel' });
  const left = rect.x + PADDING;
  minimap.draw(sheet, { x: left, y: rect.y + PADDING });

  const y = rect.y + PADDING + MINIMAP_SIZE.height + GAP;
  const height = rect.y + rect.height - PADDING - y;
  const fort = (action: 'view-home' | 'view-enemy', team: Team, whose: string) => ({
    action,
    icon: 'hud-fort',
    tint: TEAM_COLOURS[team],
    title: `${match.isWatchOnly ? `${SIDE_NAMES[team]}’s` : whose} fort`,
  });
  const views = [
    fort('view-home', match.team, 'Your'),
    { action: 'view-all' as const, icon: 'hud-field', tint: WHITE, title: 'The whole field' },
    fort('view-enemy', match.enemy.team, 'Their'),
  ];
  const width = (MINIMAP_SIZE.width - MUTE_WIDTH) / views.length - GAP;
  // Each fort's button is on the side where that fort stands.
  (match.team === LEFT ? views : views.toReversed()).forEach(({ action, icon, tint, title }, at) => {
    const x = left + at * (width + GAP);
    const key = keyLabel(action);
    const text = 'Or click or drag on the minimap to look there.';
    const press = () => controller.perform(action);
    sheet.button({ x, y, width, height, name: action, press }, () => ({ title, key, text }), RAISED);
    sheet.brush.spot(icon, { x: x + (sheet.showsKeys ? 18 : width / 2), y: y + height / 2 }, 16, tint);
    sheet.keyCap(action, key, { x: x + 32, y: y + height / 2 - 6.5 }, width - 34);
  });
  drawMuteButton(sheet, { x: left + MINIMAP_SIZE.width - MUTE_WIDTH, y, width: MUTE_WIDTH, height });
}

function drawMuteButton(sheet: Sheet, rect: Rect): void {
  const title = isSilent() ? 'Unmute' : 'Mute';
  sheet.button(
    { ...rect, name: title.toLowerCase(), press: toggleMute },
    () => ({ title, key: keyLabel('mute'), text: 'The volume is in the settings.' }),
    RAISED,
  );
  sheet.brush.spot(isSilent() ? 'hud-muted' : 'hud-sound', middleOf(rect), 18, isSilent() ? ACCENT : WHITE);
}
