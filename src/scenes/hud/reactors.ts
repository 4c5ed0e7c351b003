import { ONE, TICKS_PER_SECOND } from '../../fixed';
import type { Match } from '../../match/match';
import { LEFT, reactorHealth, TEAMS, type Team } from '../../sim';
import { ACCENT, BAD, SIDE_NAMES, TEAM_COLOURS, WHITE } from '../../view/palette';
import type { Rect } from '../../view/space';
import { formatClock } from '../../view/words';
import { FAINT, RAISED, type Sheet } from './sheet';

const LONGEST_NAME = 12;
const CLOCK_WIDTH = 72;
const CRITICAL_HEALTH = 0.25;

function shortened(name: string): string {
  // A line break in a name would otherwise be drawn as one.
  const letters = [...name.replace(/\s+/g, ' ')];
  if (letters.length <= LONGEST_NAME) return letters.join('');
  const start = letters.slice(0, LONGEST_NAME - 1).join('');
  return `${start.replace(/ \S{0,2}$/, '')}…`;
}

function labelOf({ names, team: ownSide, isWatchOnly }: Match, team: Team): string {
  if (team === ownSide && !isWatchOnly) return 'You';
  const labels = TEAMS.map((each) => shortened(names?.[each] || SIDE_NAMES[each]));
  return isWatchOnly && labels[0] === labels[1] ? SIDE_NAMES[team] : labels[team];
}

/** Each side's name and its reactor's health, with the clock between them. */
export function drawReactors(sheet: Sheet, match: Match, rect: Rect): void {
  sheet.panel({ ...rect, name: 'reactors' });
  const middle = rect.x + rect.width / 2;
  const width = (rect.width - CLOCK_WIDTH) / 2 - 48;
  for (const team of TEAMS) {
    const health = reactorHealth(match.world, match.rules, team) / ONE;
    const isLeft = team === LEFT;
    const fromEdge = (by: number) => (isLeft ? rect.x + by : rect.x + rect.width - by);
    const y = rect.y + 15;
    sheet.brush.spot(
      'hud-reactor',
      { x: fromEdge(22), y: rect.y + 24 },
      30,
      health > 0 ? TEAM_COLOURS[team] : RAISED,
    );
    const nameStyle = { align: Number(!isLeft), isBold: true, maxWidth: width - 40 };
    sheet.text(`name ${team}`, labelOf(match, team), { x: fromEdge(41), y }, nameStyle);
    const colour = health < CRITICAL_HEALTH ? BAD : FAINT;
    const healthStyle = { align: Number(isLeft), size: 11, isBold: true, colour, continues: true };
    sheet.text(
      `health ${team}`,
      `${Math.ceil(health * 100)}%`,
      { x: fromEdge(41 + width), y: y + 1 },
      healthStyle,
    );
    const x = fromEdge(isLeft ? 41 : 41 + width);
    sheet.meter({ x, y: rect.y + 27, width, height: 11 }, health, TEAM_COLOURS[team], !isLeft);
  }
  drawClock(sheet, match, {
    x: middle - CLOCK_WIDTH / 2,
    y: rect.y + 4,
    width: CLOCK_WIDTH,
    height: rect.height - 8,
  });
  sheet.explain(rect, () => ({
    title: 'Reactors',
    text: match.rules.map.victory
      ? 'A side loses when its last reactor is destroyed, falls or is cut off from the ground. A reactor cannot be repaired.'
      : 'On this map, losing a reactor does not end the match.',
  }));
}

function drawClock(sheet: Sheet, { world }: Match, rect: Rect): void {
  const { tick } = world;
  const [truceEnd, limit] = [world.match.truceEndTick[0], world.match.timeLimitTick[0]];
  const [ticks, label] =
    tick < truceEnd ? [truceEnd - tick, 'truce'] : limit > 0 ? [limit - tick, 'left'] : [tick, 'played'];
  // A countdown reads 0:00 only when it is over.
  const shownTicks = label === 'played' ? ticks : ticks + TICKS_PER_SECOND - 1;
  const x = rect.x + rect.width / 2;
  const colour = label === 'truce' ? ACCENT : WHITE;
  sheet.rounded(rect, 5, RAISED);
  const style = { align: 0.5, size: 17, isBold: true, colour, maxWidth: rect.width - 8 };
  sheet.text('clock', formatClock(shownTicks), { x, y: rect.y + 14 }, style);
  sheet.text('clock label', label, { x, y: rect.y + 31 }, { align: 0.5, size: 10, colour: FAINT });
}
