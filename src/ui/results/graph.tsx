import { TICKS_PER_SECOND } from '../../fixed';
import type { Moment, Standing } from '../../match/history';
import { formatClock } from '../../view/words';

export interface Measure {
  readonly title: string;
  readonly field: keyof Standing;
  /** Whether its highest value says more than its last. */
  readonly isBestShown: boolean;
}

const [WIDTH, HEIGHT] = [220, 112];
const PLOT = { left: 34, right: WIDTH - 8, top: 8, bottom: HEIGHT - 18 };
const CLOCK_STEPS_SECONDS = [1, 2, 5, 10, 30, 60, 120, 300, 600, 1800, 3600, 7200];
const MOST_CLOCK_STEPS = 4;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** The least round number that is not below `value`, and whose half is whole. */
function roundTop(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return unit * ([1, 2, 3, 4, 6, 8].find((count) => count * unit >= value) ?? 10);
}

/** The sides differ in line and mark, as well as in colour. */
function Mark({ side, x, y }: { side: number; x: number; y: number }) {
  return side === 0 ? <circle cx={x} cy={y} r={3.5} /> : <path d={`M${x} ${y - 4.5}l4.5 8h-9z`} />;
}

export function Swatch({ side }: { side: number }) {
  return (
    <svg class={`swatch side-${side}`} viewBox="0 0 30 12" aria-hidden="true">
      <polyline points="0,6 24,6" />
      <Mark side={side} x={24} y={6} />
    </svg>
  );
}

interface GraphProps {
  measure: Measure;
  history: readonly Moment[];
  names: readonly string[];
}

export function Graph({ measure: { title, field, isBestShown }, history, names }: GraphProps) {
  const series = names.map((_, side) => history.map(({ sides }) => sides[side][field]));
  const top = roundTop(Math.max(...series.flat()));
  const [firstTick, lastTick] = [history[0].tick, history[history.length - 1].tick];
  const xOf = (tick: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * (tick - firstTick)) / (lastTick - firstTick);
  const yOf = (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / top;
  const steps = CLOCK_STEPS_SECONDS.map((seconds) => seconds * TICKS_PER_SECOND);
  const step = steps.find((ticks) => MOST_CLOCK_STEPS * ticks >= lastTick - firstTick) ?? lastTick;
  const clockTicks = Array.from(
    { length: MOST_CLOCK_STEPS + 1 },
    (_, at) => (Math.ceil(firstTick / step) + at) * step,
  );
  const summary = series.map(
    (values, side) =>
      `${names[side]}: from ${values[0]} to ${values.at(-1)}, at most ${Math.max(...values)}.`,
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
        {series.map((values, side) => {
          const points = values.map((value, at) => `${xOf(history[at].tick)},${yOf(value)}`).join(' ');
          return (
            <g key={side} class={`side-${side}`}>
              <polygon points={`${PLOT.left},${PLOT.bottom} ${points} ${PLOT.right},${PLOT.bottom}`} />
              <polyline points={points} />
              <Mark side={side} x={PLOT.right} y={yOf(values[values.length - 1])} />
            </g>
          );
        })}
      </svg>
      <p aria-hidden="true">
        {isBestShown ? 'Best' : 'Total'}
        {series.map((values, side) => (
          <b key={side}>
            <Swatch side={side} />
            {Math.max(...values)}
          </b>
        ))}
      </p>
    </figure>
  );
}
