import type { App } from '../app';
import { Modal } from '../widgets/modal';

/** Leaves the match or the lobby, after asking if that would lose anything. */
export function LeaveButton({ app }: { app: App }) {
  const mustAsk = () => app.connection?.asksBeforeLeaving ?? app.isPlaying;
  return <button onClick={() => (mustAsk() ? app.showDialog('leave') : app.quit())}>Leave</button>;
}

/** Asks the player whether they really want to leave, restart or surrender. */
export function ConfirmDialog({ app, action }: { app: App; action: 'leave' | 'restart' | 'surrender' }) {
  const { connection, closeDialog } = app;
  const surrender = () => {
    app.match?.issueCommand({ kind: 'surrender' });
    closeDialog();
  };
  const online = action === 'leave' ? connection?.leaveQuestion : undefined;
  const { title, yes, onYes } = {
    leave: { title: online?.title ?? 'Leave this match?', yes: 'Leave', onYes: () => app.quit() },
    restart: { title: 'Start this match again?', yes: 'Restart', onYes: () => app.playAgain() },
    surrender: { title: 'Give up this match?', yes: 'Surrender', onYes: surrender },
  }[action];
  return (
    <Modal title={title} onClose={closeDialog}>
      {online?.note && <p>{online.note}</p>}
      <div class="row">
        <button class="primary" onClick={onYes}>
          {yes}
        </button>
        <button onClick={closeDialog}>{online?.no ?? 'Keep playing'}</button>
      </div>
    </Modal>
  );
}
