import { useMemo, useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../fixed';
import { matchStatsHistory, type MatchStatsSample, type FortStats } from '../../match/history';
import type { Match } from '../../match/match';
import { formatClock } from '../../view/player-text';
import { useSampledValue } from '../clock';
import './figures.css';

/** One quantity that the results graph for each player. */
interface Measure {
  readonly title: string;
  readonly field: keyof FortStats;
  /** Whether the figure under the graph is labelled as the best value, and not as a total. */
  readonly isBestShown: boolean;
}

type HistoryProps = { history: readonly MatchStatsSample[]; names: readonly string[] };

const [WIDTH, HEIGHT] = [220, 112];
const PLOT = { left: 34, right: WIDTH - 8, top: 8, bottom: HEIGHT - 18 };
const CLOCK_STEPS_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200];
const MAX_CLOCK_STEPS = 4;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** The least round number that is not below `value`, and whose half is whole. */
function roundTop(value: number) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return unit * ([1, 2, 3, 4, 6, 8].find((count) => count * unit >= value) ?? 10);
}

/** The marker at the end of a player's line. Players differ in line and marker, as well as in colour. */
function Mark({ player, x, y }: { player: number; x: number; y: number }) {
  return player === 0 ? <circle cx={x} cy={y} r={3.5} /> : <path d={`M${x} ${y - 4.5}l4.5 8h-9z`} />;
}

function Swatch({ player }: { player: number }) {
  return (
    <svg class={`swatch side-${player}`} viewBox="0 0 30 12" aria-hidden="true">
      <polyline points="0,6 24,6" />
      <Mark player={player} x={24} y={6} />
    </svg>
  );
}

function Graph({ measure, history, names }: HistoryProps & { measure: Measure }) {
  const { title, field, isBestShown } = measure;
  const series = names.map((_, player) => history.map(({ sides }) => sides[player][field]));
  const top = roundTop(Math.max(...series.flat()));
  const [firstTick, lastTick] = [history[0].tick, history[history.length - 1].tick];
  const xOf = (tick: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * (tick - firstTick)) / (lastTick - firstTick);
  const yOf = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const steps = CLOCK_STEPS_SECONDS.map((seconds) => seconds * TICKS_PER_SECOND);
  const step = steps.find((ticks) => MAX_CLOCK_STEPS * ticks >= lastTick - firstTick) ?? lastTick;
  const firstStep = Math.ceil(firstTick / step);
  const clockTicks = Array.from({ length: MAX_CLOCK_STEPS + 1 }, (_, at) => (firstStep + at) * step);
  const summary = series.map(
    (values, at) => `${names[at]}: from ${values[0]} to ${values.at(-1)}, at most ${Math.max(...values)}.`,
  );

  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}. ${summary.join(' ')}`}>
        {[0, top / 2, top].map((value) => (
          <g key={value} class="rule">
            <line x1={PLOT.left} x2={PLOT.right} y1={yOf(value)} y2={yOf(value)} />
            <text x={PLOT.left - 5} y={yOf(value) + 3.5} text-anchor="end">
              {compact.format(value)}
            </text>
          </g>
        ))}
        {clockTicks
          .filter((tick) => tick <= lastTick)
          .map((tick) => (
            <text key={tick} x={Math.min(xOf(tick), WIDTH - 15)} y={HEIGHT - 3} text-anchor="middle">
              {formatClock(tick)}
            </text>
          ))}
        {series.map((values, player) => {
          const points = values.map((value, at) => `${xOf(history[at].tick)},${yOf(value)}`).join(' ');
          return (
            <g key={player} class={`side-${player}`}>
              <polygon points={`${PLOT.left},${PLOT.bottom} ${points} ${PLOT.right},${PLOT.bottom}`} />
              <polyline points={points} />
              <Mark player={player} x={PLOT.right} y={yOf(values[values.length - 1])} />
            </g>
          );
        })}
      </svg>
      <p aria-hidden="true">
        {isBestShown ? 'Best' : 'Total'}
        {series.map((values, player) => (
          <b key={player}>
            <Swatch player={player} />
            {Math.max(...values)}
          </b>
        ))}
      </p>
    </figure>
  );
}

const SAMPLE_MS = 250;

const MEASURES: readonly Measure[] = [
  { title: 'Metal a second', field: 'metalPerSecond', isBestShown: true },
  { title: 'Energy a second', field: 'energyPerSecond', isBestShown: true },
  { title: 'Fort’s worth in metal', field: 'fortValue', isBestShown: true },
  { title: 'Damage dealt', field: 'damageDealt', isBestShown: false },
];

function Table({ history, names }: HistoryProps) {
  return (
    <div class="scroller" role="group" aria-label="Table of figures" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th rowSpan={2} scope="col">
              Time
            </th>
            {MEASURES.map(({ title }) => (
              <th key={title} colSpan={2} scope="colgroup">
                {title}
              </th>
            ))}
          </tr>
          <tr>
            {MEASURES.flatMap(({ field }) =>
              names.map((name, player) => (
                <th key={field + player} scope="col">
                  <bdi>{name}</bdi>
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {history.map(({ tick, sides }) => (
            <tr key={tick}>
              <th scope="row">{formatClock(tick)}</th>
              {MEASURES.flatMap(({ field }) =>
                sides.map((each, player) => <td key={field + player}>{each[field]}</td>),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Graphs or a table of both players' economies over the match, and of the damage that each dealt. */
export function MatchStatsPanel({ match, sideNames }: { match: Match; sideNames: readonly string[] }) {
  // A spectator is told of an ending before its world has got there.
  const progress = useSampledValue(() => {
    const { keyframes, result } = match;
    return `${keyframes.findLastIndex(({ tick }) => !result || tick <= result.tick)} ${result?.tick}`;
  }, SAMPLE_MS);
  const history = useMemo(() => matchStatsHistory(match), [match, progress]);
  const [isTable, setIsTable] = useState(false);
  const [isFolded, setIsFolded] = useState(false);
  if (history.length < 2) return null;
  const names = sideNames.map((name, player) =>
    player === match.fort && !match.isWatchOnly ? `${name} (you)` : name,
  );
  return (
    <section class={isFolded ? 'card figures folded' : 'card figures'} aria-label="Figures">
      <div class="legend">
        {!isFolded &&
          names.map((name, player) => (
            <span key={player}>
              <Swatch player={player} />
              <bdi>{name}</bdi>
            </span>
          ))}
        {!isFolded && <button onClick={() => setIsTable(!isTable)}>{isTable ? 'Graphs' : 'Table'}</button>}
        <button aria-expanded={!isFolded} onClick={() => setIsFolded(!isFolded)}>
          {isFolded ? 'Show figures' : 'Hide'}
        </button>
      </div>
      {!isFolded && isTable && <Table history={history} names={names} />}
      {!isFolded && !isTable && (
        <div class="graphs">
          {MEASURES.map((measure) => (
            <Graph key={measure.field} measure={measure} history={history} names={names} />
          ))}
        </div>
      )}
    </section>
  );
}
