import { useEffect, useState } from 'preact/hooks';
import { boundKeyCode, KEY_BINDINGS, keyLabel, type KeyAction } from '../../scenes/input/bindings';
import { keyCodeOfEvent, learnKeyboardLayout, learnKeyCap, nameOfKey } from '../../scenes/input/key-names';
import { changeSettings, settings } from '../../scenes/settings';

/** Keys that cannot be bound. The menus, the chat and the browser need them, and Caps Lock reports no release on a Mac. */
const RESERVED =
  /^(|Unidentified|Escape|Tab|(Numpad)?Enter|(Control|Alt|Meta|OS).*|F\d+|CapsLock|ContextMenu)$/;

function whyUnbindable(action: KeyAction, code: string): string | undefined {
  if (RESERVED.test(code)) return 'That key is needed by the menus, the chat or the browser.';
  if (code === 'Shift' && action !== 'gallop')
    return 'Shift is for galloping alone, since Shift-click recycles.';
  return undefined;
}

/** Binds a key to `action`. An action that had that key gets `action`'s former key. Returns what to tell the player. */
export function rebindKey(action: KeyAction, code: string): { refusal?: string; exchange?: string } {
  const former = boundKeyCode(action);
  const holder = KEY_BINDINGS.find((other) => other.action !== action && boundKeyCode(other.action) === code);
  const isSwapBlocked = holder && whyUnbindable(holder.action, former);
  const refusal =
    whyUnbindable(action, code) ??
    (isSwapBlocked && `${nameOfKey(code)} is taken by “${holder.name}”: give that another key first.`);
  if (refusal) return { refusal };
  changeSettings({ keys: { ...settings.keys, [action]: code, ...(holder && { [holder.action]: former }) } });
  return { exchange: holder && `“${holder.name}” had that key, and now has ${nameOfKey(former)}.` };
}

const isMaterial = ({ action }: { action: KeyAction }) => Number(action.startsWith('material'));
const LISTED = KEY_BINDINGS.toSorted((a, b) => isMaterial(a) - isMaterial(b));

export function KeyBindingList() {
  const [awaited, setAwaited] = useState<KeyAction>();
  const [outcome, setOutcome] = useState<ReturnType<typeof rebindKey>>({});
  useEffect(learnKeyboardLayout, []);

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
    learnKeyCap(event);
    const result = event.code === 'Escape' ? {} : rebindKey(awaited, keyCodeOfEvent(event));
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
