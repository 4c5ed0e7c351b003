import { useState } from 'preact/hooks';
import { formatClock } from '../../view/player-text';
import { describeMatchOutcome, formatVersusLine, type RecordingSummary } from './summary';

type Action = 'watch' | 'resume' | 'download' | 'remove';
export type StoredMatchActions = Record<Action, (summary: RecordingSummary) => void>;

const COLUMNS = ['Players', 'Map', 'Result', 'Length', 'Date'];
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  title: string;
  note: string;
  summaries: readonly RecordingSummary[];
  actions: StoredMatchActions;
}

export function StoredMatchListView({ title, note, summaries, actions }: Props) {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <p>{note}</p>
      {summaries.length > 0 && (
        <table>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column}>{column}</th>
              ))}
              <th aria-label="Actions" />
            </tr>
          </thead>
          <tbody>
            {summaries.map((summary) => (
              <Row key={summary.id} summary={summary} actions={actions} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Row({ summary, actions }: { summary: RecordingSummary; actions: StoredMatchActions }) {
  const [isDeleting, setDeleting] = useState(false);
  const button = (action: Action, label: string, style?: string) => (
    <button key={action} class={style} onClick={() => actions[action](summary)}>
      {label}
    </button>
  );
  return (
    <tr>
      <td>{formatVersusLine(summary.names)}</td>
      <td>{summary.mapName}</td>
      <td>{describeMatchOutcome(summary)}</td>
      <td class="figure">{formatClock(summary.ticks)}</td>
      <td class="figure">{DATE.format(summary.writtenAtMs)}</td>
      <td>
        <div class="row">
          {isDeleting ? (
            button('remove', 'Delete for good', 'danger')
          ) : (
            <>
              {summary.isOffline && !summary.outcome && button('resume', 'Resume', 'resume')}
              {button('watch', 'Watch')}
              {button('download', 'Download')}
            </>
          )}
          <button key="ask" onClick={() => setDeleting(!isDeleting)}>
            {isDeleting ? 'Keep' : 'Delete'}
          </button>
        </div>
      </td>
    </tr>
  );
}
