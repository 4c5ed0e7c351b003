import { ONE, TICKS_PER_SECOND } from '../../fixed';
import type { Match } from '../../match/match';
import { LEFT_TEAM, teamBestReactorHealth, TEAMS, type Team } from '../../sim';
import { ACCENT, BAD_RED, TEAM_LABELS, TEAM_COLOURS, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import { formatClock } from '../../view/player-text';
import { FAINT_COLOUR, RAISED_PANEL_COLOUR, type HudLayer } from './layer';

const MAX_NAME_CHARS = 12;
const CLOCK_WIDTH = 72;
const CRITICAL_HEALTH = 0.25;

function shortenName(name: string): string {
  // A line break in a name would otherwise be drawn as one.
  const letters = [...name.replace(/\s+/g, ' ')];
  if (letters.length <= MAX_NAME_CHARS) return letters.join('');
  const start = letters.slice(0, MAX_NAME_CHARS - 1).join('');
  return `${start.replace(/ \S{0,2}$/, '')}…`;
}

function teamLabel({ names, team: ownTeam, isWatchOnly }: Match, team: Team): string {
  if (team === ownTeam && !isWatchOnly) return 'You';
  const labels = TEAMS.map((each) => shortenName(names?.[each] || TEAM_LABELS[each]));
  return isWatchOnly && labels[0] === labels[1] ? TEAM_LABELS[team] : labels[team];
}

/** Draws each team's name and reactor health, with the clock between them. */
export function drawReactorPanel(layer: HudLayer, match: Match, rect: Rect): void {
  layer.panel({ ...rect, name: 'reactors' });
  const width = (rect.width - CLOCK_WIDTH) / 2 - 48;
  for (const team of TEAMS) {
    const health = teamBestReactorHealth(match.world, match.rules, team) / ONE;
    const isLeft = team === LEFT_TEAM;
    const fromEdge = (by: number) => (isLeft ? rect.x + by : rect.x + rect.width - by);
    const y = rect.y + 15;
    const tint = health > 0 ? TEAM_COLOURS[team] : RAISED_PANEL_COLOUR;
    layer.brush.spot('hud-reactor', { x: fromEdge(22), y: rect.y + 24 }, 30, tint);
    const nameStyle = { align: Number(!isLeft), isBold: true, maxWidth: width - 40 };
    layer.text(`name ${team}`, teamLabel(match, team), { x: fromEdge(41), y }, nameStyle);
    const colour = health < CRITICAL_HEALTH ? BAD_RED : FAINT_COLOUR;
    const healthStyle = { align: Number(isLeft), size: 11, isBold: true, colour, joinsLine: true };
    const percent = `${Math.ceil(health * 100)}%`;
    layer.text(`health ${team}`, percent, { x: fromEdge(41 + width), y: y + 1 }, healthStyle);
    const x = fromEdge(isLeft ? 41 : 41 + width);
    layer.meter({ x, y: rect.y + 27, width, height: 11 }, health, TEAM_COLOURS[team], !isLeft);
  }
  drawClock(layer, match, rect);
  layer.offerTooltip(rect, () => ({
    title: 'Reactors',
    text: match.rules.map.victory
      ? 'A side loses when its last reactor is destroyed, falls or is cut off from the ground. A reactor cannot be repaired.'
      : 'On this map, losing a reactor does not end the match.',
  }));
}

function drawClock(layer: HudLayer, { world }: Match, panel: Rect): void {
  const { tick } = world;
  const [truceEnd, limit] = [world.match.truceEndTick[0], world.match.timeLimitTick[0]];
  const [ticks, label] =
    tick < truceEnd ? [truceEnd - tick, 'truce'] : limit > 0 ? [limit - tick, 'left'] : [tick, 'played'];
  // A countdown reads 0:00 only when it is over.
  const shownTicks = label === 'played' ? ticks : ticks + TICKS_PER_SECOND - 1;
  const [x, y] = [panel.x + panel.width / 2, panel.y + 4];
  const colour = label === 'truce' ? ACCENT : WHITE;
  const face = { x: x - CLOCK_WIDTH / 2, y, width: CLOCK_WIDTH, height: panel.height - 8 };
  layer.rounded(face, 5, RAISED_PANEL_COLOUR);
  const style = { align: 0.5, size: 17, isBold: true, colour, maxWidth: CLOCK_WIDTH - 8 };
  layer.text('clock', formatClock(shownTicks), { x, y: y + 14 }, style);
  layer.text('clock label', label, { x, y: y + 31 }, { align: 0.5, size: 10, colour: FAINT_COLOUR });
}
