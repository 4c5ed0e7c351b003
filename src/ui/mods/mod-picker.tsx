import type { App } from '../app';
import type { ModChoice } from './choice';
import './mods.css';
import { useShelf } from './shelf';

/** A checkbox for each mod. `onChange` is called once one has been turned on or off. */
export function ModPicker({ app, choice, onChange }: { app: App; choice: ModChoice; onChange: () => void }) {
  const shelf = useShelf(app, {
    mods: () => choice.mods(),
    switchMod: (mod, isOn) => {
      choice.switchMod(mod, isOn);
      onChange();
    },
  });
  return (
    <fieldset class="mod-picker" aria-busy={shelf.isBusy}>
      <legend>Mods</legend>
      {shelf.mods.value.map((mod) => (
        <label key={mod.folder} class="check" title={mod.description}>
          <input
            type="checkbox"
            checked={shelf.isOn(mod)}
            disabled={mod.origin === 'server'}
            onChange={() => shelf.toggle(mod)}
          />
          {mod.name}
        </label>
      ))}
      {shelf.mods.value
        .filter(({ folder }) => shelf.errors.value.has(folder))
        .map(({ folder, name }) => (
          <p key={folder} role="alert" class="alert">
            {name}: {shelf.errors.value.get(folder)}
          </p>
        ))}
    </fieldset>
  );
}
