import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { isKeyForFieldOrDialog, shortcutKeyOfEvent } from '../../scenes/editor/editor-input';
import { capitalise } from '../../scenes/editor/tools';

/** By field id, a function that tries to commit the text that has been typed there. */
const pendingCommits = new Map<string, () => boolean>();

/** Commits all typed text. Call it before the map is closed or read. False if some text is invalid. */
export function commitTypedText(): boolean {
  return [...pendingCommits.values()].map((commit) => commit()).every(Boolean);
}

export function TabList(props: { names: readonly string[]; chosen: string; onChoose(name: string): void }) {
  const { names, chosen, onChoose } = props;
  return (
    <div class="tabs" role="tablist">
      {names.map((name) => (
        <button key={name} role="tab" aria-selected={name === chosen} onClick={() => onChoose(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}

interface FieldProps {
  readonly label: string;
  readonly title?: string;
  readonly value: string | number | undefined;
  readonly placeholder?: string;
  /** Puts the input under its label instead of beside it. */
  readonly isWide?: boolean;
  /** What is wrong with the text as it is typed, if anything. */
  validate(text: string): string | undefined;
  /** Called on Enter or on leaving the field in any way, and only with valid text. */
  onCommit(text: string): void;
}

/** A text input that is validated as it is typed. Esc restores `value`. */
export function TextField({ label, title, value = '', placeholder, isWide, validate, onCommit }: FieldProps) {
  const [draft, setDraft] = useState<string>();
  const id = useId();
  const dropDraft = () => {
    pendingCommits.delete(id);
    setDraft(undefined);
  };
  useLayoutEffect(dropDraft, [value]);
  const error = draft === undefined ? undefined : validate(draft);
  const commit = (text: string) => {
    if (text !== String(value) && validate(text)) return false;
    dropDraft();
    if (text !== String(value)) onCommit(text);
    return true;
  };
  const type = (text: string) => {
    setDraft(text);
    pendingCommits.set(id, () => commit(text));
  };
  // Not every browser blurs a field that is removed.
  useLayoutEffect(
    () => () => {
      pendingCommits.get(id)?.();
      pendingCommits.delete(id);
    },
    [],
  );
  const pressKey = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key === 'Escape') event.currentTarget.value = String(value);
    if (event.key !== 'Escape' && event.key !== 'Enter') return;
    // Otherwise Enter would go on to press a button of any dialog that it opens.
    event.preventDefault();
    if (event.key === 'Escape' || !validate(event.currentTarget.value)) event.currentTarget.blur();
  };
  return (
    <div class={isWide ? 'field wide' : 'field'} title={title}>
      <label for={id}>{label}</label>
      <input
        id={id}
        value={draft ?? value}
        placeholder={placeholder}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}-error`}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={({ currentTarget }) => commit(currentTarget.value)}
        onKeyDown={pressKey}
      />
      {error && (
        <p id={`${id}-error`} role="alert">
          {capitalise(error)}
        </p>
      )}
    </div>
  );
}

/**
 * Reads a decimal comma as a point, unless it could be a thousands separator. Also reads an IME's wide digits
 * and a typeset minus.
 */
function parseNumber(text: string): number {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–ー]/, '-');
  return Number(plain.replace(/^(-?\d*),(\d{1,2})$/, '$1.$2') || Number.NaN);
}

interface NumberFieldProps extends Omit<FieldProps, 'validate' | 'onCommit'> {
  validate(value: number): string | undefined;
  onCommit(value: number): void;
  /** If this is given, the field may be emptied. */
  readonly onClear?: () => void;
}

export function NumberField({ validate, onCommit, onClear, ...rest }: NumberFieldProps) {
  const isCleared = (text: string) => onClear !== undefined && text.trim() === '';
  const validateText = (text: string) => {
    if (isCleared(text)) return undefined;
    const value = parseNumber(text);
    return Number.isFinite(value) ? validate(value) : `${rest.label} must be a number`;
  };
  return (
    <TextField
      {...rest}
      validate={validateText}
      onCommit={(text) => (isCleared(text) ? onClear?.() : onCommit(parseNumber(text)))}
    />
  );
}

/** Calls `onPress` when the key is pressed with no modifier, unless it `isTaken`. No other listener then gets it. */
export function useShortcutKey(
  key: string,
  onPress: () => void,
  isTaken?: (event: KeyboardEvent) => boolean,
): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      if (shortcutKeyOfEvent(event) !== key || !isPlain || isKeyForFieldOrDialog(event) || isTaken?.(event))
        return;
      event.stopImmediatePropagation();
      onPress();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  });
}
