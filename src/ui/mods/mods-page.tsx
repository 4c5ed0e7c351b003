import { useEffect, useState } from 'preact/hooks';
import { STANDARD_SETUP } from '../../match/setup';
import type { App } from '../app';
import { fetchCode } from '../loading';
import { describeError } from '../notice';
import { ModRow } from './mod-row';
import './mods.css';
import { useShelf } from './shelf';
import { fromDrop, pick, type Source } from './sources';

export default function ModsPage({ app }: { app: App }) {
  const shelf = useShelf(app);
  const [isDragging, setDragging] = useState(false);
  useEffect(() => void shelf.checkThoseOn(), [shelf]);

  const onError = (error: unknown) => app.say(describeError(error));
  const add = (finding: Promise<Source[]>) => {
    app.say(undefined);
    finding.then((sources) => sources.forEach((source) => void shelf.add(source)), onError);
  };
  const onDragOver = (event: DragEvent) => {
    event.preventDefault();
    setDragging(true);
  };
  const onDrop = (event: DragEvent) => {
    event.preventDefault();
    setDragging(false);
    add(fromDrop(event.dataTransfer!));
  };
  const downloadStarter = () =>
    fetchCode(import('./starter')).then(({ saveStarter }) => saveStarter(), onError);
  const removed = shelf.removed.value.at(-1)?.kept;

  return (
    <main class="front mods" onDragOver={onDragOver} onDragLeave={() => setDragging(false)} onDrop={onDrop}>
      <section class="card">
        <div class="row heading">
          <h2>Mods</h2>
          <button
            disabled={shelf.isBusy}
            onClick={() => app.playSolo({ mode: 'sandbox', hasTargetFort: false, setup: STANDARD_SETUP })}
          >
            Try in the sandbox
          </button>
          <button
            class="primary"
            disabled={shelf.isBusy && shelf.mods.value.length > 0}
            onClick={() => app.closePage()}
          >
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
            <button onClick={() => add(pick('folder'))}>Add a folder</button>
            <button onClick={() => add(pick('zip'))}>Add a zip</button>
            <button onClick={downloadStarter}>Download a starter mod</button>
          </div>
        </div>
        <div class="row news">
          <p role="status">{shelf.isBusy ? 'Checking…' : shelf.news.value}</p>
          {removed && <button onClick={() => shelf.undoRemoval()}>Undo: bring back {removed.name}</button>}
        </div>
        <ol aria-label="Mods" aria-busy={shelf.isBusy}>
          {shelf.mods.value.map((mod) => (
            <ModRow key={mod.folder} shelf={shelf} mod={mod} onError={onError} />
          ))}
        </ol>
      </section>
    </main>
  );
}
