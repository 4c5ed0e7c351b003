import type { RoomProps } from '../../app';
import { ConfirmDialog } from '../../screens/confirm-dialog';

export function LeaveButton({ app, room }: RoomProps) {
  return <button onClick={() => (room.asksBeforeLeaving ? app.ask('leave') : app.quit())}>Leave</button>;
}

/** Says what leaving would cost. */
export function LeaveQuestion({ app, room: { lobby, role } }: RoomProps) {
  const isPlaying = lobby.played?.isOver === false;
  return (
    <ConfirmDialog
      app={app}
      title={isPlaying ? 'Leave, and lose this match?' : 'Leave, and close this lobby?'}
      yes="Leave"
      no={isPlaying ? undefined : 'Stay'}
      onYes={() => app.quit()}
    >
      {role === 'host' && <p>You are the host: the lobby closes for everyone, and its link stops working.</p>}
    </ConfirmDialog>
  );
}
