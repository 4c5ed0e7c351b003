import { useSampled } from '../clock';
import { loadingProgress } from '../loading';

const PROGRESS_SAMPLE_MS = 80;

/** What is being loaded, and how far the load has got. */
export function Progress({ words, onCancel }: { words: string; onCancel?: () => void }) {
  // One download may call for another, and the bar must not run backwards for that.
  const share = useSampled<number>((last = 0) => Math.max(last, loadingProgress()), PROGRESS_SAMPLE_MS);
  return (
    <section class="card waiting">
      <p role="status">{words}</p>
      <progress aria-label="Loading" value={share} />
      {onCancel && <button onClick={onCancel}>Cancel</button>}
    </section>
  );
}
