import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { App } from '../app';
import { describeError } from '../notice';
import { useRedraw } from '../widgets/use-redraw';
import './editor.css';
import { Inspector } from './inspector';
import { ProblemList } from './problem-list';
import { EditorSession } from './session';
import { ToolPanel } from './tool-panel';
import { TopBar } from './top-bar';
import { Viewport } from './viewport';

/** Kept here, since the page is unmounted for a test. */
let session: EditorSession | undefined;

addEventListener('beforeunload', (event) => session?.autosave.isAtRisk && event.preventDefault());

export default function EditorPage({ app }: { app: App }) {
  const redraw = useRedraw();
  useEffect(() => {
    let isMounted = true;
    const fail = (error: unknown) => {
      if (!isMounted) return;
      app.closePage();
      app.say(describeError(error));
    };
    const show = (begun: EditorSession) => {
      if (isMounted) session = begun;
      redraw();
    };
    if (!session) EditorSession.begin(app).then(show, fail);
    return () => void (isMounted = false);
  }, []);
  useLayoutEffect(() => {
    if (session) session.redraw = redraw;
  });

  const open = session;
  if (!open)
    return (
      <main class="editor-loading">
        <p role="status">Opening the editor…</p>
      </main>
    );

  // The next visit starts afresh, with whichever mods are on by then.
  const leave = async () => {
    if (!(await open.mayClose())) return false;
    session = undefined;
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
      <ToolPanel bench={open.bench} />
      <Viewport app={app} bench={open.bench} leave={leave} />
      <aside>
        <Inspector session={open} />
        <ProblemList session={open} />
      </aside>
    </main>
  );
}
