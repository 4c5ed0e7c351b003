import type { App } from '../app';
import { chosenMods } from './choice';
import './mods.css';
import type { ShelfMod } from './shelf';
import { useShelf } from './use-shelf';

/** A checkbox for each mod. `onChange` is called once the mods that are on have changed. */
export function ModPicker({ app, onChange }: { app: App; onChange?: () => void }) {
  const shelf = useShelf(app);
  const toggle = async (mod: ShelfMod) => {
    const before = JSON.stringify(chosenMods());
    await shelf.toggle(mod);
    if (JSON.stringify(chosenMods()) !== before) onChange?.();
  };
  return (
    <fieldset class="mod-picker" aria-busy={shelf.isBusy}>
      <legend>Mods</legend>
      {shelf.mods.map((mod) => (
        <label key={mod.folder} class="check" title={mod.description}>
          <input
            type="checkbox"
            checked={shelf.isOn(mod)}
            disabled={mod.origin === 'server'}
            onChange={() => toggle(mod)}
          />
          {mod.name}
        </label>
      ))}
      {[...shelf.errors].map(([folder, error]) => (
        <p key={folder} role="alert" class="alert">
          {error}
        </p>
      ))}
    </fieldset>
  );
}
