import type { RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export function Modal({ title, onClose, children }: RenderableProps<{ title: string; onClose(): void }>) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
