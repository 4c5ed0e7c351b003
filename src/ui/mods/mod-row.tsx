import { useEffect, useRef } from 'preact/hooks';
import type { ShelfMod } from './all-mods';
import type { Shelf } from './shelf';
import { findAgain } from './sources';

const ORIGINS = { server: 'From the server, and always on', shipped: 'Comes with the game' };

interface Props {
  readonly shelf: Shelf;
  readonly mod: ShelfMod;
  readonly onError: (error: unknown) => void;
}

export function ModRow({ shelf, mod, onError }: Props) {
  const { folder, name, description, priority, origin, kept } = mod;
  const error = shelf.errors.value.get(folder);
  const warnings = [...(kept?.warnings ?? []), ...(shelf.warnings.value.get(folder) ?? [])];
  const place = shelf.mods.value.filter((each) => shelf.isOn(each)).indexOf(mod) + 1;
  const row = useRef<HTMLLIElement>(null);
  const isInTheNews = shelf.lastAdded.value === folder && !shelf.isBusy;
  useEffect(() => void (isInTheNews && row.current!.scrollIntoView({ block: 'nearest' })), [isInTheNews]);
  const reload = () => findAgain(kept!).then((source) => source && shelf.add(source, mod), onError);
  return (
    <li ref={row} aria-label={name} class={place > 0 ? 'on' : undefined}>
      <span class="place" title="Its place in the running order">
        {place > 0 && place}
      </span>
      <div class="about">
        <label class="check">
          <input
            type="checkbox"
            checked={shelf.isOn(mod)}
            disabled={origin === 'server'}
            onChange={() => shelf.toggle(mod)}
          />
          <strong>{name}</strong>
        </label>
        {description && <p>{description}</p>}
        <small>
          {origin === 'added' ? folder : ORIGINS[origin]} · priority {priority}
        </small>
        {warnings.map(({ file, message }, key) => (
          <p key={key} class="warning">
            {file}: {message}
          </p>
        ))}
        {error && (
          <p role="alert" class="alert">
            {error}
          </p>
        )}
      </div>
      {kept && (
        <div class="row">
          <button onClick={reload}>Reload</button>
          <button onClick={() => shelf.remove(mod)}>Remove</button>
        </div>
      )}
    </li>
  );
}
