import { useLayoutEffect, useRef } from 'preact/hooks';
import { showEditorCanvas, type EditorCursorFeedback } from '../../scenes/editor';
import type { MapEditor } from '../../scenes/editor/map-editor';
import type { App } from '../app';
import { describeError, NO_WEBGL_TEXT } from '../errors';

const CAPTION_OFFSET_PX = 16;

/** The canvas and the texts over it. The texts change every frame, so they are written straight to the DOM. */
export function EditorViewport({
  app,
  editor,
  leave,
}: {
  app: App;
  editor: MapEditor;
  leave(): Promise<boolean>;
}) {
  const surface = useRef<HTMLDivElement>(null);
  const caption = useRef<HTMLParagraphElement>(null);
  const readout = useRef<HTMLOutputElement>(null);
  const refusal = useRef<HTMLParagraphElement>(null);

  const onFrame = (feedback: EditorCursorFeedback) => {
    const { pointer, place } = editor;
    surface.current!.style.cursor = feedback.cursor;
    setText(refusal.current!, editor.refusalMessage);
    setText(caption.current!, pointer && feedback.caption);
    caption.current!.classList.toggle('refusal', feedback.isRefusal === true);
    if (pointer)
      caption.current!.style.translate = `${pointer.x + CAPTION_OFFSET_PX}px ${pointer.y + CAPTION_OFFSET_PX}px`;
    const coordinates = Object.entries(place ? { ...place, ground: editor.groundAt(place.x).y } : {});
    setText(readout.current!, coordinates.map(([name, metres]) => `${name} ${metres.toFixed(2)}`).join('  '));
  };
  useLayoutEffect(() => {
    try {
      return showEditorCanvas(surface.current!, editor, onFrame);
    } catch (error) {
      void leave().then(() =>
        app.showAlert(/webgl/i.test(String(error)) ? NO_WEBGL_TEXT : describeError(error)),
      );
      return undefined;
    }
  }, [editor]);

  return (
    <section class="viewport">
      <div class="surface" ref={surface} role="application" aria-label="The map" />
      <p class="caption" ref={caption} />
      <p class="refusal-banner" role="alert" ref={refusal} />
      <footer>
        <span>{editor.tool.hint}</span>
        <output ref={readout} aria-label="Cursor" aria-live="off" />
      </footer>
    </section>
  );
}

function setText(element: HTMLElement, text = ''): void {
  if (element.textContent !== text) element.textContent = text;
}
