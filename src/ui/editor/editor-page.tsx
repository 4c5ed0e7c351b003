import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { App } from '../app';
import { useOnTabFocus } from '../widgets/hooks';
import './editor.css';
import { EditorInspector } from './inspector';
import { MapProblemList } from './problem-list';
import { EditorSession } from './session';
import { EditorToolPanel } from './tool-panel';
import { EditorTopBar } from './top-bar';
import { EditorViewport } from './viewport';

/** The session lives outside the component, which a test play or the browser's Back button can unmount. */
const session = signal<EditorSession>();

addEventListener('beforeunload', (event) => {
  const open = session.value;
  if (open && (!open.storeUnsaved() || open.autosave.hasFailed.value)) event.preventDefault();
});
// A phone closes a hidden page with no other warning.
document.addEventListener('visibilitychange', () => document.hidden && session.value?.storeUnsaved());

export default function EditorPage({ app }: { app: App }) {
  useEffect(() => {
    let isMounted = true;
    const fail = (error: unknown) => {
      if (!isMounted) return;
      app.closePage();
      app.showError(error, () => app.openPage('editor'));
    };
    if (session.value) void session.value.refresh();
    else EditorSession.begin(app).then((started) => isMounted && (session.value = started), fail);
    return () => void (isMounted = false);
  }, []);
  useOnTabFocus(() => session.value?.followOtherTabs());

  const open = session.value;
  if (!open)
    return (
      <main class="editor-loading">
        <p role="status">Opening the editor…</p>
      </main>
    );

  const leave = async () => {
    if (!(await open.mayClose())) return false;
    session.value = undefined;
    app.closePage();
    return true;
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    void open.import([...event.dataTransfer!.files]);
  };
  return (
    <main class="editor" aria-label="Map editor" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <EditorTopBar app={app} session={open} leave={leave} />
      <EditorToolPanel session={open} />
      <EditorViewport app={app} editor={open.editor} leave={leave} />
      <aside>
        <EditorInspector key={open.editor} session={open} />
        <MapProblemList session={open} />
      </aside>
    </main>
  );
}
