import { useEffect, useState } from 'preact/hooks';
import { KEY_BINDINGS, keyLabel, type KeyAction } from '../../scenes/input/bindings';
import { learnKey, learnLayout, positionOf } from '../../scenes/input/keyboard';
import { changeSettings } from '../../scenes/settings';
import { rebind } from './rebinding';

const isMaterial = ({ action }: { action: KeyAction }) => Number(action.startsWith('material'));
const LISTED = KEY_BINDINGS.toSorted((a, b) => isMaterial(a) - isMaterial(b));

export function KeyBindingList() {
  const [awaited, setAwaited] = useState<KeyAction>();
  const [outcome, setOutcome] = useState<ReturnType<typeof rebind>>({});
  useEffect(learnLayout, []);

  const choose = (action: KeyAction, button: HTMLElement) => {
    // Safari gives a clicked button no focus.
    button.focus();
    setAwaited(action);
    setOutcome({});
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!awaited || event.code === 'Tab') return;
    event.preventDefault();
    if (event.repeat) return;
    learnKey(event);
    const result = event.code === 'Escape' ? {} : rebind(awaited, positionOf(event));
    setOutcome(result);
    if (!result.refusal) setAwaited(undefined);
    // Firefox would press the button again as Space comes up.
    if (event.code === 'Space') addEventListener('keyup', (up) => up.preventDefault(), { once: true });
  };
  const prompt = awaited ? 'Press the new key, or Esc to keep the old.' : outcome.exchange;
  const reset = () => {
    changeSettings({ keys: {} });
    setOutcome({});
  };

  return (
    <section aria-label="Keys">
      <div class="row heading">
        <h3>Keys</h3>
        {outcome.refusal ? (
          <p role="alert">{outcome.refusal}</p>
        ) : (
          <p aria-live="polite">{prompt ?? 'Choose one to change it.'}</p>
        )}
        <button onClick={reset}>Reset keys</button>
      </div>
      <div class="keys">
        {LISTED.map(({ action, name }) => (
          <button
            key={action}
            class={action === awaited ? 'awaited' : ''}
            onClick={({ currentTarget }) => choose(action, currentTarget)}
            onKeyDown={onKeyDown}
            onBlur={() => setAwaited((now) => (now === action ? undefined : now))}
          >
            {name} <kbd>{action === awaited ? '…' : keyLabel(action)}</kbd>
          </button>
        ))}
      </div>
    </section>
  );
}
