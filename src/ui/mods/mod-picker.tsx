import type { App } from '../app';
import { AlertMessage } from '../widgets/alert';
import type { ListedMod } from './all-mods';
import type { ModSelectionStore } from './choice';
import { useModManager, type ModManager } from './mod-manager';
import './mods.css';

/** A plain function, so that the component which calls it follows the mod's state. */
export const modCheckbox = (manager: ModManager, mod: ListedMod) => (
  <input
    type="checkbox"
    checked={manager.isOn(mod)}
    disabled={mod.origin === 'server'}
    onChange={() => manager.toggle(mod)}
  />
);

/** A checkbox for each mod. `onChange` is called once one has been turned on or off. */
export function ModPicker({
  app,
  choice,
  onChange,
}: {
  app: App;
  choice: ModSelectionStore;
  onChange: () => void;
}) {
  const manager = useModManager(app, {
    mods: () => choice.mods(),
    switchMod: (mod, isOn) => {
      choice.switchMod(mod, isOn);
      onChange();
    },
  });
  return (
    <fieldset class="mod-picker" aria-busy={manager.isBusy()}>
      <legend>Mods</legend>
      {manager.mods.value.map((mod) => (
        <label key={mod.folder} class="check" title={mod.description}>
          {modCheckbox(manager, mod)}
          {mod.name}
        </label>
      ))}
      {manager.mods.value.map(({ folder, name }) => {
        const error = manager.errors.value.get(folder);
        return error && <AlertMessage key={folder} text={`${name}: ${error}`} />;
      })}
    </fieldset>
  );
}
