import { useEffect, useRef, useState } from 'preact/hooks';
import { STANDARD_SETUP } from '../../match/setup';
import type { App } from '../app';
import { trackModuleLoad } from '../loading';
import { AlertMessage } from '../widgets/alert';
import type { ListedMod } from './all-mods';
import { useModManager, type ModManager } from './mod-manager';
import { modCheckbox } from './mod-picker';
import './mods.css';
import { droppedModSources, openModFilePicker, reopenModSource, type PickedModFolderOrZip } from './sources';

export default function ModsPage({ app }: { app: App }) {
  const manager = useModManager(app);
  const [isDragging, setDragging] = useState(false);
  useEffect(manager.recheck, []);

  const add = (picking: Promise<PickedModFolderOrZip[]>) => {
    app.showAlert(undefined);
    picking.then((sources) => sources.forEach((source) => manager.add(source)), manager.showError);
  };
  const onDragOver = (event: DragEvent) => {
    event.preventDefault();
    setDragging(true);
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    setDragging(false);
    add(droppedModSources(event.dataTransfer!));
  };
  const trySandbox = () => app.playSolo({ mode: 'sandbox', hasTargetFort: false, setup: STANDARD_SETUP });
  const downloadStarter = () =>
    trackModuleLoad(import('./starter')).then(
      ({ downloadStarterMod }) => downloadStarterMod(),
      manager.showError,
    );
  const isChanging = manager.isBusy() && manager.mods.value.length > 0;
  const removed = manager.removed.value.at(-1)?.stored;

  return (
    <main class="front mods" onDragOver={onDragOver} onDragLeave={() => setDragging(false)} onDrop={onDrop}>
      <section class="card">
        <div class="row heading">
          <h2>Mods</h2>
          <button disabled={manager.isBusy()} onClick={trySandbox}>
            Try in the sandbox
          </button>
          <button class="primary" disabled={isChanging} onClick={() => app.closePage()}>
            Back
          </button>
        </div>
        <p>
          Those that you tick apply to every game that you start or host, and your friend installs nothing.
          They run from the top down, so the lowest has the last word.
        </p>
        <div class={isDragging ? 'drop over' : 'drop'}>
          <p>Drop a mod's folder or zip anywhere on this page. It is kept in this browser.</p>
          <div class="row">
            <button onClick={() => add(openModFilePicker('folder'))}>Add a folder</button>
            <button onClick={() => add(openModFilePicker('zip'))}>Add a zip</button>
            <button onClick={downloadStarter}>Download a starter mod</button>
          </div>
        </div>
        <div class="row news">
          <p role="status">{manager.isBusy() ? 'Checking…' : manager.status.value}</p>
          {removed && <button onClick={manager.undoRemoval}>Undo: bring back {removed.name}</button>}
        </div>
        <ol aria-label="Mods" aria-busy={manager.isBusy()}>
          {manager.mods.value.map((mod) => (
            <ModRow key={mod.folder} manager={manager} mod={mod} />
          ))}
        </ol>
      </section>
    </main>
  );
}

const ORIGINS = { server: 'From the server, and always on', shipped: 'Comes with the game' };

function ModRow({ manager, mod }: { manager: ModManager; mod: ListedMod }) {
  const { folder, name, description, priority, origin, stored } = mod;
  const error = manager.errors.value.get(folder);
  const warnings = [...(stored?.warnings ?? []), ...(manager.warnings.value.get(folder) ?? [])];
  const place = manager.mods.value.filter((each) => manager.isOn(each)).indexOf(mod) + 1;
  const row = useRef<HTMLLIElement>(null);
  const isJustAdded = manager.lastAdded.value === folder && !manager.isBusy();
  useEffect(() => void (isJustAdded && row.current!.scrollIntoView({ block: 'nearest' })), [isJustAdded]);
  const reload = () =>
    reopenModSource(stored!).then((source) => source && manager.add(source, mod), manager.showError);
  return (
    <li ref={row} aria-label={name} class={place > 0 ? 'on' : undefined}>
      <span class="place" title="Its place in the running order">
        {place > 0 && place}
      </span>
      <div class="about">
        <label class="check">
          {modCheckbox(manager, mod)}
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
        {error && <AlertMessage text={error} />}
      </div>
      {stored && (
        <div class="row">
          <button onClick={reload}>Reload</button>
          <button onClick={() => manager.remove(mod)}>Remove</button>
        </div>
      )}
    </li>
  );
}
