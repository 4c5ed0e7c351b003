import { KEY_BINDINGS, keyOf, type KeyAction } from '../../scenes/input/bindings';
import { nameOfKey } from '../../scenes/input/keyboard';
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
export function rebind(action: KeyAction, code: string): { refusal?: string; exchange?: string } {
  const former = keyOf(action);
  const holder = KEY_BINDINGS.find((other) => other.action !== action && keyOf(other.action) === code);
  const isSwapBlocked = holder && whyUnbindable(holder.action, former);
  const refusal =
    whyUnbindable(action, code) ??
    (isSwapBlocked && `${nameOfKey(code)} is taken by “${holder.name}”: give that another key first.`);
  if (refusal) return { refusal };
  changeSettings({ keys: { ...settings.keys, [action]: code, ...(holder && { [holder.action]: former }) } });
  return { exchange: holder && `“${holder.name}” had that key, and now has ${nameOfKey(former)}.` };
}
