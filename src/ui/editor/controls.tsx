import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { isTyping, nameOfPress } from '../../scenes/editor/editor-input';
import { capitalised } from '../../scenes/editor/tools';

/** For each field with text that is not in the map yet, by id: a function that tries to put it there. */
const drafts = new Map<string, () => boolean>();

/** Call before the map is closed or read. False if some text is wrong, and so is only in its field. */
export function finishTyping(): boolean {
  return [...drafts.values()].map((commit) => commit()).every(Boolean);
}

export function Tabs<Name extends string>(props: {
  names: readonly Name[];
  chosen: Name;
  onChoose(name: Name): void;
}) {
  return (
    <div class="tabs" role="tablist">
      {props.names.map((name) => (
        <button
          key={name}
          role="tab"
          aria-selected={name === props.chosen}
          onClick={() => props.onChoose(name)}
        >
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
  /** Under its label, and not beside it. */
  readonly isWide?: boolean;
  /** What is wrong with the text as it is typed, if anything. */
  whyNot(text: string): string | undefined;
  /** On Enter or on leaving the field in any way, and only with text that is right. */
  onCommit(text: string): void;
}

/** Esc puts back what the map has. */
export function Field({ label, title, value = '', placeholder, isWide, whyNot, onCommit }: FieldProps) {
  const [draft, setDraft] = useState<string>();
  const id = useId();
  const dropDraft = () => {
    drafts.delete(id);
    setDraft(undefined);
  };
  useLayoutEffect(dropDraft, [value]);
  const error = draft === undefined ? undefined : whyNot(draft);
  const commit = (text: string) => {
    if (text !== String(value) && whyNot(text)) return false;
    dropDraft();
    if (text !== String(value)) onCommit(text);
    return true;
  };
  const type = (text: string) => {
    setDraft(text);
    drafts.set(id, () => commit(text));
  };
  // Not every browser blurs a field that is removed.
  useLayoutEffect(
    () => () => {
      drafts.get(id)?.();
      drafts.delete(id);
    },
    [],
  );
  const pressKey = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key === 'Escape') event.currentTarget.value = String(value);
    if (event.key !== 'Escape' && event.key !== 'Enter') return;
    // Otherwise Enter would go on to press a button of any dialog that it opens.
    event.preventDefault();
    if (event.key === 'Escape' || !whyNot(event.currentTarget.value)) event.currentTarget.blur();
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
          {capitalised(error)}
        </p>
      )}
    </div>
  );
}

/**
 * A decimal comma is read as a point, unless it could be one that marks thousands. An IME's wide digits, and a
 * typeset minus, are read as the plain ones.
 */
function numberIn(text: string): number {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−–ー]/, '-');
  return Number(plain.replace(/^(-?\d*),(\d{1,2})$/, '$1.$2') || Number.NaN);
}

interface NumberFieldProps extends Omit<FieldProps, 'whyNot' | 'onCommit'> {
  whyNot(figure: number): string | undefined;
  onCommit(figure: number): void;
  /** If given, the field may be emptied. */
  readonly onClear?: () => void;
}

export function NumberField({ whyNot, onCommit, onClear, ...rest }: NumberFieldProps) {
  const isCleared = (text: string) => onClear !== undefined && text.trim() === '';
  const whyNotText = (text: string) =>
    Number.isFinite(numberIn(text)) ? whyNot(numberIn(text)) : `${rest.label} must be a number`;
  return (
    <Field
      {...rest}
      whyNot={(text) => (isCleared(text) ? undefined : whyNotText(text))}
      onCommit={(text) => (isCleared(text) ? onClear?.() : onCommit(numberIn(text)))}
    />
  );
}

/** Calls back on a letter that is pressed by itself, unless it `isTaken`. Nothing else then hears of it. */
export function useKey(letter: string, press: () => void, isTaken?: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      if (nameOfPress(event) !== letter || !isPlain || isTyping(event) || isTaken?.(event)) return;
      event.stopImmediatePropagation();
      press();
    };
    addEventListener('keydown', hear, true);
    return () => removeEventListener('keydown', hear, true);
  });
}
