import type { ComponentChildren } from 'preact';
import type { App } from '../app';
import { Modal } from '../widgets/modal';

interface Props {
  readonly app: App;
  readonly title: string;
  readonly yes: string;
  readonly no?: string;
  readonly onYes: () => void;
  readonly children?: ComponentChildren;
}

/** The question that `App.dialog` names. */
export function ConfirmDialog({ app, title, yes, no = 'Keep playing', onYes, children }: Props) {
  return (
    <Modal title={title} onClose={() => app.ask(undefined)}>
      {children}
      <div class="row">
        <button class="primary" onClick={onYes}>
          {yes}
        </button>
        <button onClick={() => app.ask(undefined)}>{no}</button>
      </div>
    </Modal>
  );
}
