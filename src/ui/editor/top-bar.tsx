import { useState } from 'preact/hooks';
import { MAP_TEAM_NAMES, type MapTeamName } from '../../content/map/document';
import { formatMap } from '../../content/map/text';
import type { UndoStep } from '../../editor/history';
import { isMapSymmetric } from '../../editor/mirror';
import type { App } from '../app';
import { downloadFile, pickFiles } from '../browser/files';
import { setChosenMap } from '../maps/choice';
import { Modal } from '../widgets/modal';
import { commitTypedText, useShortcutKey } from './controls';
import { MapLibraryDialog } from './library-dialog';
import type { EditorSession } from './session';
import { TEST_PLAY_HOTKEY, testPlayMap } from './test-play';

const STEP_NAMES: Record<UndoStep['kind'], string> = {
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

export function EditorTopBar(props: { app: App; session: EditorSession; leave(): Promise<boolean> }) {
  const { app, session, leave } = props;
  const [dialog, setDialog] = useState<'library' | 'mirror' | 'keys'>();
  const { editor, autosave } = session;
  const { committed: map, undoable, redoable } = editor.history;
  const close = () => setDialog(undefined);

  const mirror = (keep: MapTeamName | undefined) => {
    editor.commitEdit({ kind: 'mirror', keep });
    close();
  };
  const toggleMirror = () => {
    if (map.mirror || isMapSymmetric(map)) mirror(map.mirror ? undefined : 'left');
    else setDialog('mirror');
  };
  const importChosen = async () => session.import(await pickFiles({ multiple: true }));
  const exportMap = () => {
    commitTypedText();
    const { committed } = editor.history;
    downloadFile(`${committed.name}.json`, formatMap(committed));
  };
  const chooseAndLeave = async () => {
    commitTypedText();
    session.check();
    if (!session.isPlayable) return editor.showRefusal('It cannot be played yet: see Problems');
    if (!(await autosave.saveNow())) return;
    setChosenMap(`own:${autosave.base.id}`);
    await leave();
  };
  useShortcutKey('M', toggleMirror);
  useShortcutKey(TEST_PLAY_HOTKEY, () => void testPlayMap(app, session));
  useShortcutKey('?', () => setDialog('keys'));

  const button = (label: string, title: string, onClick: () => void) => (
    <button title={title} onClick={onClick}>
      {label}
    </button>
  );
  const historyButton = (
    direction: 'undo' | 'redo',
    label: string,
    step: UndoStep | undefined,
    keys: string,
  ) => (
    <button
      data-repeats
      disabled={!step}
      title={`${label} ${step ? STEP_NAMES[step.kind] : ''} (${keys})`}
      onClick={() => editor.undoOrRedo(direction)}
    >
      {label}
    </button>
  );
  return (
    <header>
      {button('Menu', 'Back to the menu', leave)}
      {button('Maps', 'Open, copy or delete a map, or start a new one', () => setDialog('library'))}
      {button('Import', 'Open a map file. You can also drop one here', importChosen)}
      {button('Export', 'Download this map as a file', exportMap)}
      <h1>{map.name}</h1>
      <span role="status" class={autosave.hasFailed.value ? 'failed' : ''}>
        {autosave.statusText}
      </span>
      {historyButton('undo', 'Undo', undoable.at(-1), 'Ctrl+Z')}
      {historyButton('redo', 'Redo', redoable.at(-1), 'Ctrl+Shift+Z')}
      <button
        aria-pressed={map.mirror}
        title="Make every change on both halves, to keep the map fair (M)"
        onClick={toggleMirror}
      >
        Mirror
      </button>
      {button('Keys', 'Keys and mouse (?)', () => setDialog('keys'))}
      {button('Use map', 'Go to the menu with this map chosen, for a lobby or a skirmish', chooseAndLeave)}
      <button
        class="primary"
        aria-keyshortcuts={TEST_PLAY_HOTKEY}
        title="Play it now. The same key comes back"
        onClick={() => testPlayMap(app, session)}
      >
        Test <kbd aria-hidden="true">{TEST_PLAY_HOTKEY}</kbd>
      </button>

      {dialog === 'library' && <MapLibraryDialog session={session} onClose={close} />}
      {dialog === 'keys' && <KeysDialog onClose={close} />}
      {dialog === 'mirror' && (
        <Modal title="The two halves differ" onClose={close}>
          <p>One will be copied over the other. Undo brings it back.</p>
          <div class="row">
            {MAP_TEAM_NAMES.map((keep) => (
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

const KEYS = [
  ['Right-drag, arrows, two fingers', 'Pan'],
  ['Wheel, pinch', 'Zoom on the cursor'],
  ['One finger', 'Use the tool; with Select, pan'],
  ['F', 'Frame the selection, or the whole map'],
  ['[ and ]', 'Smaller and larger brush'],
  ['Shift', 'Swap Raise and Lower; with a strut, click to demolish'],
  ['Delete', 'Remove the selected thing'],
  ['Esc', 'Call off a drag, put the tool down, or select nothing'],
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Shift+Z, Ctrl+Y', 'Redo'],
  ['M', 'Mirror mode'],
  [TEST_PLAY_HOTKEY, 'Test the map, and come back'],
];

function KeysDialog({ onClose }: { onClose(): void }) {
  return (
    <Modal title="Keys and mouse" onClose={onClose}>
      <p>Each tool's key is on its button.</p>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <button onClick={onClose}>Close</button>
    </Modal>
  );
}
