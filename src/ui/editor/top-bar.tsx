import { useState } from 'preact/hooks';
import { SIDE_KEYS, type SideKey } from '../../content/map/document';
import { formatMap } from '../../content/map/text';
import type { Step } from '../../editor/history';
import { isMirrored } from '../../editor/mirror';
import type { App } from '../app';
import { download, pickFiles } from '../browser/files';
import { chooseMap } from '../maps/choice';
import { Modal } from '../widgets/modal';
import { finishTyping, useKey } from './controls';
import { KeysDialog } from './keys-dialog';
import { LibraryDialog } from './library-dialog';
import type { EditorSession } from './session';
import { TEST_KEY, testPlay } from './test-play';

const STEP_NAMES: Record<Step['kind'], string> = {
  sculpt: 'the sculpting',
  paint: 'the painting',
  terrain: 'the change of terrain',
  water: 'the change of water',
  settings: 'the setting',
  place: 'the placing',
  remove: 'the removal',
  move: 'the move',
  build: 'the building',
  settle: 'the settling',
  mirror: 'the mirroring',
  replace: 'the last change',
};

export function TopBar({
  app,
  session,
  leave,
}: {
  app: App;
  session: EditorSession;
  leave(): Promise<boolean>;
}) {
  const [dialog, setDialog] = useState<'library' | 'mirror' | 'keys'>();
  const { bench, autosave } = session;
  const { committed: map, undoable, redoable } = bench.history;
  const close = () => setDialog(undefined);

  const mirror = (keep: SideKey | undefined) => {
    bench.do({ kind: 'mirror', keep });
    close();
  };
  const toggleMirror = () => {
    if (map.mirror || isMirrored(map)) mirror(map.mirror ? undefined : 'left');
    else setDialog('mirror');
  };
  const importChosen = async () => session.import(await pickFiles({ multiple: true }));
  const exportMap = () => {
    finishTyping();
    const { committed } = bench.history;
    download(`${committed.name}.json`, formatMap(committed));
  };
  const choose = async () => {
    finishTyping();
    session.check();
    if (!session.isPlayable) return bench.complain('It cannot be played yet: see Problems');
    if (!(await autosave.keepNow())) return;
    chooseMap(`own:${autosave.id}`);
    await leave();
  };
  useKey('M', toggleMirror);
  useKey(TEST_KEY, () => void testPlay(app, session));
  useKey('?', () => setDialog('keys'));

  const travel = (way: 'undo' | 'redo', label: string, step: Step | undefined, keys: string) => (
    <button
      data-repeats
      disabled={!step}
      title={`${label} ${step ? STEP_NAMES[step.kind] : ''} (${keys})`}
      onClick={() => bench.travel(way)}
    >
      {label}
    </button>
  );
  return (
    <header>
      <button title="Back to the menu" onClick={leave}>
        Menu
      </button>
      <button title="Open, copy or delete a map, or start a new one" onClick={() => setDialog('library')}>
        Maps
      </button>
      <button title="Open a map file. You can also drop one here" onClick={importChosen}>
        Import
      </button>
      <button title="Download this map as a file" onClick={exportMap}>
        Export
      </button>
      <h1>{map.name}</h1>
      <span role="status" class={autosave.hasFailed.value ? 'failed' : ''}>
        {autosave.words}
      </span>
      {travel('undo', 'Undo', undoable.at(-1), 'Ctrl+Z')}
      {travel('redo', 'Redo', redoable.at(-1), 'Ctrl+Shift+Z')}
      <button
        aria-pressed={map.mirror}
        title="Make every change on both halves, to keep the map fair (M)"
        onClick={toggleMirror}
      >
        Mirror
      </button>
      <button title="Keys and mouse (?)" onClick={() => setDialog('keys')}>
        Keys
      </button>
      <button title="Go to the menu with this map chosen, for a lobby or a skirmish" onClick={choose}>
        Use map
      </button>
      <button
        class="primary"
        aria-keyshortcuts={TEST_KEY}
        title="Play it now. The same key comes back"
        onClick={() => testPlay(app, session)}
      >
        Test <kbd aria-hidden="true">{TEST_KEY}</kbd>
      </button>

      {dialog === 'library' && <LibraryDialog session={session} onClose={close} />}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
      {dialog === 'mirror' && (
        <Modal title="The two halves differ" onClose={close}>
          <p>One will be copied over the other. Undo brings it back.</p>
          <div class="row">
            {SIDE_KEYS.map((keep) => (
              <button key={keep} onClick={() => mirror(keep)}>
                Keep the {keep} half
              </button>
            ))}
            <button onClick={close}>Cancel</button>
          </div>
        </Modal>
      )}
    </header>
  );
}
