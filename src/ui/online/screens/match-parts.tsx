// What a lobby adds to the screens of a match.
import { strToU8, zipSync } from 'fflate';
import type { Lobby } from '../../../match/lobby';
import type { OnlineMatch } from '../../../match/online/online-match';
import { FILE_EXTENSION } from '../../../match/replay';
import { TEAM_NAMES } from '../../../sim';
import type { RoomProps } from '../../app';
import { download } from '../../browser/files';
import { KeepMapButton } from '../../maps/keep-map-button';
import { downloadReplay } from '../../replays/files';
import { version } from '../build-version';
import { describeAudience, describeNextMatch, describeUnconfirmed } from '../words';
import { MatchChat } from './chat';
import { HoldUp, WatchedHoldUp } from './hold-up';
import { LeaveButton } from './leaving';
import { Score } from './seats';

/** All that a developer needs to find a desync: where the games parted, on which browser, and the replay. */
function downloadDesyncReport({ desync, team, recorder }: OnlineMatch): void {
  const report = { version, browser: navigator.userAgent, side: TEAM_NAMES[team], ...desync };
  const files = {
    'report.json': strToU8(JSON.stringify(report, null, 2)),
    [`match${FILE_EXTENSION}`]: recorder.toFile(),
  };
  download('strutfall-desync.zip', zipSync(files));
}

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
