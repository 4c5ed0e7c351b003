import { findVehicle, HAY, NO_ROW, vehicleRiddenBy, vehicleOf, Viewpoint } from '../../sim';
import { ACCENT, BAD, ENERGY, GOOD } from '../../view/palette';
import type { Rect, Vec } from '../../view/space';
import type { StageContext } from '../context';
import { keyLabel, type KeyAction } from '../input/bindings';
import type { Caption } from '../input/preview';
import { describeSapper } from './sapper-words';
import { FAINT, RAISED, type Sheet } from './sheet';

const WIDTH = 236;
const ROW_HEIGHT = 40;
const GAUGES_HEIGHT = 28;
const PADDING = 8;
/** From this width the toolbar leaves the corner free. */
const ROOMY_WIDTH = 1640;
const HINT_HEIGHT = 36;
const SAPPER_HELP =
  'Digs scrap for metal, takes outposts for their income, and plants charges on enemy foundations.';
const ACT_HELP = 'The sapper does this where it stands, whatever is selected.';

/** The sapper's button, with its mount's gauges and what it could do stacked over it, so that it never moves. */
export function drawSapperPanel(sheet: Sheet, context: StageContext, prompt: Caption[], toolbarTop: number) {
  const { width, height } = sheet.size;
  let top = width >= ROOMY_WIDTH ? height - 10 : toolbarTop - HINT_HEIGHT;
  const stack = (rowHeight: number): Rect => {
    top -= rowHeight + 4;
    return { x: width - WIDTH - 10, y: top, width: WIDTH, height: rowHeight };
  };
  drawSapperButton(sheet, context, stack(ROW_HEIGHT));
  const gauges = gaugesOf(context.match);
  if (gauges.length > 0) drawGauges(sheet, gauges, stack(GAUGES_HEIGHT));
  if (prompt.length === 0) return;
  const rect = stack(ROW_HEIGHT);
  const tooltip = () => ({ title: prompt[0].words, key: keyLabel('act'), text: ACT_HELP });
  sheet.button({ ...rect, name: 'act', press: () => context.controller.perform('act') }, tooltip);
  const y = rect.y + ROW_HEIGHT / 2;
  const x = drawKeyCap(sheet, 'act', 'act button', { x: rect.x + PADDING, y });
  prompt.forEach(({ words, colour }, at) => {
    const style = {
      size: at === 0 ? 13 : 11,
      isBold: at === 0,
      colour,
      maxWidth: rect.x + WIDTH - PADDING - x,
    };
    sheet.text(`act ${at}`, words, { x, y: y + (at - (prompt.length - 1) / 2) * 16 }, style);
  });
}

function drawSapperButton(sheet: Sheet, context: StageContext, rect: Rect): void {
  const { match, controller } = context;
  const health = match.world.sappers.hp[match.player] / match.rules.field.sapper.hitPoints;
  const tooltip = () => ({ title: 'Sapper', key: keyLabel('select-sapper'), text: SAPPER_HELP });
  sheet.button(
    { ...rect, name: 'sapper', press: () => controller.pickSapper() },
    tooltip,
    RAISED,
    controller.mode === 'sapper',
  );
  const y = rect.y + 15;
  const x = drawKeyCap(sheet, 'select-sapper', 'sapper', { x: rect.x + PADDING, y });
  const { width } = sheet.text('sapper', 'Sapper', { x, y }, { isBold: true });
  const maxWidth = rect.x + WIDTH - 2 * PADDING - x - width;
  const style = { size: 11, align: 1, maxWidth, colour: health > 0 ? FAINT : BAD };
  sheet.text('sapper state', describeSapper(match), { x: rect.x + WIDTH - PADDING, y }, style);
  const bar = { x: rect.x + PADDING, y: rect.y + 29, width: WIDTH - 2 * PADDING, height: 5 };
  sheet.meter(bar, health, health > 0.4 ? GOOD : BAD);
}

/** Centred on `y`. Returns the x at which what follows it starts. */
export function drawKeyCap(sheet: Sheet, action: KeyAction, key: string, { x, y }: Vec): number {
  const width = sheet.keyCap(`${key} key`, keyLabel(action), { x, y: y - 6.5 });
  return width > 0 ? x + width + 6 : x;
}

interface Gauge {
  readonly words: string;
  readonly part: number;
  readonly colour: number;
}

/** Of what the sapper rides, or else of the first thing that the player has hired. */
function gaugesOf({ world, rules, player }: Viewpoint): Gauge[] {
  const hired = rules.field.vehicles.map((_, kind) => findVehicle(world, player, kind));
  const row = [vehicleRiddenBy(world, player), ...hired].find((each) => each !== NO_ROW);
  if (row === undefined) return [];
  const kind = vehicleOf(world, rules, row);
  const { hp, stamina, hay } = world.vehicles;
  const health = { words: kind.name, part: hp[row] / kind.hitPoints, colour: GOOD };
  if (kind.travels === 'water') return [health];
  const isWinded = stamina[row] <= 2 * kind.gallopStamina;
  return [
    health,
    {
      words: isWinded ? 'Winded' : 'Stamina',
      part: stamina[row] / kind.stamina,
      colour: isWinded ? BAD : ENERGY,
    },
    {
      words: `Hay ${Math.floor(hay[row] / HAY)}`,
      part: hay[row] / kind.hay,
      colour: hay[row] < kind.hungryBelow ? BAD : ACCENT,
    },
  ];
}

function drawGauges(sheet: Sheet, gauges: readonly Gauge[], rect: Rect): void {
  const pitch = (WIDTH - PADDING) / gauges.length;
  sheet.panel({ ...rect, name: 'mount' });
  gauges.forEach(({ words, part, colour }, at) => {
    const x = rect.x + PADDING + at * pitch;
    sheet.text(`gauge ${at}`, words, { x, y: rect.y + 10 }, { size: 11, colour: FAINT });
    sheet.meter({ x, y: rect.y + 19, width: pitch - PADDING, height: 4 }, part, colour);
  });
}
