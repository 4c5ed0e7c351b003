// What a lobby adds to the screens of a match.
import type { Lobby } from '../../../match/lobby';
import type { OnlineMatch } from '../../../match/online/online-match';
import { KeepMapButton } from '../../maps/keep-map-button';
import { downloadReplay } from '../../replays/files';
import { downloadDesyncReport } from '../desync-file';
import { describeAudience, describeNextMatch, describeUnconfirmed } from '../words';
import { MatchChat } from './chat';
import { HoldUp, WatchedHoldUp } from './hold-up';
import type { RoomProps } from './index';
import { LeaveButton } from './leaving';
import { Score } from './seats';

const playedIn = ({ played, match }: Lobby) => (played === match ? played : undefined);

export function MatchControls({ app, room }: RoomProps) {
  const { lobby } = room;
  const played = playedIn(lobby);
  return (
    <>
      {played ? <HoldUp match={played} /> : <WatchedHoldUp app={app} room={room} />}
      {lobby.isOpen && <MatchChat room={room} note={describeAudience(lobby)} />}
    </>
  );
}

function ReportButton({ match }: { match: OnlineMatch | undefined }) {
  return match?.desync ? (
    <button onClick={() => downloadDesyncReport(match)}>Download desync report</button>
  ) : null;
}

export function MenuActions({ app, room: { lobby } }: RoomProps) {
  const played = playedIn(lobby);
  const pause = () => {
    played?.setPausing(true);
    app.ask(undefined);
  };
  return (
    <>
      {played && !played.isOver && (
        <button disabled={!played.canPause} onClick={pause}>
          Pause ({played.pausesLeft} left)
        </button>
      )}
      <ReportButton match={played} />
    </>
  );
}

export function ResultActions({ app, room }: RoomProps) {
  const { lobby, role } = room;
  const { isOpen, offersRematch } = lobby;
  const played = playedIn(lobby);
  const news = (played && describeUnconfirmed(played)) ?? describeNextMatch(lobby, played);
  return (
    <>
      <Score lobby={lobby} />
      {isOpen && news && <p>{news}</p>}
      <div class="row">
        {offersRematch && (
          <button class="primary" disabled={lobby.role.isReady} onClick={() => app.playAgain()}>
            Rematch
          </button>
        )}
        {isOpen && (
          <button class={offersRematch ? '' : 'primary'} onClick={() => lobby.dismissMatch()}>
            Back to lobby
          </button>
        )}
        <ReportButton match={played} />
        {played && (
          <button onClick={() => downloadReplay(played.recorder.toReplay())}>Download replay</button>
        )}
        {role === 'guest' && played && <KeepMapButton app={app} content={played.recorder.header.content} />}
        <LeaveButton app={app} room={room} />
      </div>
    </>
  );
}
