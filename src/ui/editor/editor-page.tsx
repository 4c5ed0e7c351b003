import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { App } from '../app';
import { useOtherTabs } from '../widgets/use-other-tabs';
import './editor.css';
import { Inspector } from './inspector';
import { ProblemList } from './problem-list';
import { EditorSession } from './session';
import { ToolPanel } from './tool-panel';
import { TopBar } from './top-bar';
import { Viewport } from './viewport';

/** Kept here, since the page is unmounted for a test, and by the browser's Back at any moment. */
const session = signal<EditorSession>();

addEventListener('beforeunload', (event) => {
  const open = session.value;
  if (open && (!open.keepUnsaved() || open.autosave.hasFailed.value)) event.preventDefault();
});
// A phone closes a hidden page with no other warning.
document.addEventListener('visibilitychange', () => document.hidden && session.value?.keepUnsaved());

export default function EditorPage({ app }: { app: App }) {
  useEffect(() => {
    let isMounted = true;
    const fail = (error: unknown) => {
      if (!isMounted) return;
      app.closePage();
      app.report(error, () => app.openPage('editor'));
    };
    const show = (begun: EditorSession) => {
      if (isMounted) session.value = begun;
    };
    if (session.value) void session.value.catchUp();
    else EditorSession.begin(app).then(show, fail);
    return () => void (isMounted = false);
  }, []);
  useOtherTabs(() => session.value?.followOtherTabs());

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
      <TopBar app={app} session={open} leave={leave} />
      <ToolPanel session={open} />
      <Viewport app={app} bench={open.bench} leave={leave} />
      <aside>
        <Inspector key={open.bench} session={open} />
        <ProblemList session={open} />
      </aside>
    </main>
  );
}
