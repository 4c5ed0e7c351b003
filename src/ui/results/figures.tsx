import { useMemo, useState } from 'preact/hooks';
import { historyOf, type Moment } from '../../match/history';
import type { Match } from '../../match/match';
import { formatClock } from '../../view/words';
import { useSampled } from '../clock';
import './figures.css';
import { Graph, Swatch, type Measure } from './graph';

const SAMPLE_MS = 250;

const MEASURES: readonly Measure[] = [
  { title: 'Metal a second', field: 'metalPerSecond', isBestShown: true },
  { title: 'Energy a second', field: 'energyPerSecond', isBestShown: true },
  { title: 'Fort’s worth in metal', field: 'fortValue', isBestShown: true },
  { title: 'Damage dealt', field: 'damageDealt', isBestShown: false },
];

function Table({ history, names }: { history: readonly Moment[]; names: readonly string[] }) {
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
              names.map((name, side) => (
                <th key={field + side} scope="col">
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
                sides.map((each, side) => <td key={field + side}>{each[field]}</td>),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Both economies over the match, and the damage that each side dealt. */
export function Figures({ match, sideNames }: { match: Match; sideNames: readonly string[] }) {
  // A spectator is told of an ending before its world has got there.
  const progress = useSampled(() => {
    const { keyframes, result } = match;
    return `${keyframes.findLastIndex(({ tick }) => !result || tick <= result.tick)} ${result?.tick}`;
  }, SAMPLE_MS);
  const history = useMemo(() => historyOf(match), [match, progress]);
  const [isTable, setIsTable] = useState(false);
  const [isFolded, setIsFolded] = useState(false);
  if (history.length < 2) return null;
  const names = sideNames.map((name, side) =>
    side === match.fort && !match.isWatchOnly ? `${name} (you)` : name,
  );
  return (
    <section class={isFolded ? 'card figures folded' : 'card figures'} aria-label="Figures">
      <div class="legend">
        {!isFolded &&
          names.map((name, side) => (
            <span key={side}>
              <Swatch side={side} />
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
