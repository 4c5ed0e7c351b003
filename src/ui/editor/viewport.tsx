import { useLayoutEffect, useRef } from 'preact/hooks';
import { heightAt } from '../../editor/terrain/heights';
import { showWorkbench, type Hover } from '../../scenes/editor';
import type { Workbench } from '../../scenes/editor/workbench';
import type { App } from '../app';
import { describeError, NO_WEBGL } from '../notice';

const CAPTION_OFFSET_PX = 16;

/** The canvas, and the words that follow the mouse. They change every frame, so they are set by hand. */
export function Viewport({ app, bench, leave }: { app: App; bench: Workbench; leave(): Promise<boolean> }) {
  const surface = useRef<HTMLDivElement>(null);
  const caption = useRef<HTMLParagraphElement>(null);
  const readout = useRef<HTMLOutputElement>(null);
  const complaint = useRef<HTMLParagraphElement>(null);

  const follow = (hover: Hover) => {
    const { pointer, place } = bench;
    surface.current!.style.cursor = hover.cursor;
    write(complaint.current!, bench.complaintWords ?? '');
    write(caption.current!, pointer ? hover.caption : '');
    caption.current!.classList.toggle('refusal', hover.isRefusal);
    if (pointer)
      caption.current!.style.translate = `${pointer.x + CAPTION_OFFSET_PX}px ${pointer.y + CAPTION_OFFSET_PX}px`;
    const figures = place && { x: place.x, y: place.y, ground: heightAt(bench.document, place.x) };
    write(
      readout.current!,
      Object.entries(figures ?? {})
        .map(([name, metres]) => `${name} ${metres.toFixed(2)}`)
        .join('  '),
    );
  };
  useLayoutEffect(() => {
    try {
      return showWorkbench(surface.current!, bench, follow);
    } catch (error) {
      void leave().then(() => app.say(/webgl/i.test(String(error)) ? NO_WEBGL : describeError(error)));
      return undefined;
    }
  }, [bench]);

  return (
    <section class="viewport">
      <div class="surface" ref={surface} role="application" aria-label="The map" />
      <p class="caption" ref={caption} />
      <p class="complaint" role="alert" ref={complaint} />
      <footer>
        <span>{bench.tool.hint}</span>
        <output ref={readout} aria-label="Cursor" aria-live="off" />
      </footer>
    </section>
  );
}

function write(element: HTMLElement, words: string): void {
  if (element.textContent !== words) element.textContent = words;
}
