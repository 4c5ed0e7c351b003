import { useEffect, useState } from 'preact/hooks';
import { fetchConfig } from '../loading';
import { useOtherTabs } from '../widgets/use-other-tabs';
import { chosenMods } from './choice';

/** Says which mods are on, if any are. It loads no Lua, so the server's go by their folders' names. */
export function ModsLine() {
  const [served, setServed] = useState<readonly string[]>([]);
  const [chosen, setChosen] = useState(() => chosenMods());
  useEffect(() => {
    // Whatever the player does next will say that the server is silent.
    fetchConfig().then(
      ({ mods }) => setServed(mods.map(({ folder }) => folder)),
      () => {},
    );
  }, []);
  useOtherTabs(() => setChosen(chosenMods()));
  const names = [...served, ...chosen.map(({ name }) => name)];
  return names.length > 0 ? <p class="mods-line">Mods on: {names.join(', ')}</p> : null;
}
