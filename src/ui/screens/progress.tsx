import { useEffect, useState } from 'preact/hooks';
import { loadingProgress } from '../loading';

const POLL_MS = 80;

/** What is being waited for, and how far it has got. */
export function Progress({ words, onCancel }: { words: string; onCancel?: () => void }) {
  const [share, setShare] = useState(0);
  useEffect(() => {
    // One download may call for another, and the bar must not run backwards for that.
    const poll = setInterval(() => setShare((shown) => Math.max(shown, loadingProgress())), POLL_MS);
    return () => clearInterval(poll);
  }, []);
  return (
    <section class="card waiting">
      <p role="status">{words}</p>
      <progress aria-label="Loading" value={share} />
      {onCancel && <button onClick={onCancel}>Cancel</button>}
    </section>
  );
}
