import { useState } from 'preact/hooks';
import { memberName } from '../../../match/lobby/state';
import { MAX_PLAYER_NAME_CHARS } from '../../../match/online/message-schemas';
import type { OnlineProps } from '../../app';
import { ConfirmDialog, LeaveButton } from '../../screens/confirm-dialog';
import { InviteLinkPanel } from '../../invitation/invite-link-panel';
import { TurnServerForm } from '../../screens/turn-form';
import { HostLobbyConnection } from '../host-lobby-connection';
import { storedPlayerName, type LobbyConnection } from '../connection';
import { LobbyChat } from './chat';
import { LobbyScore, RetakeSeatButton, PlayerSeatList, SpectatorList } from './seats';
import { MatchSettingsPanel } from './match-settings';

function NameField({ connection: { lobby } }: { connection: LobbyConnection }) {
  const [name, setName] = useState(lobby.role.name);
  return (
    <label>
      <span>Your name</span>
      <input
        value={name}
        maxLength={MAX_PLAYER_NAME_CHARS}
        placeholder={memberName({ id: lobby.role.id ?? 0, name: '' })}
        onInput={({ currentTarget: { value } }) => {
          setName(value);
          storedPlayerName.write(value);
          lobby.role.rename(value);
        }}
      />
    </label>
  );
}

export function LobbyScreen({ app, connection }: OnlineProps) {
  const { lobby } = connection;
  const { countdownSeconds, match, terms } = lobby.state;
  const host = connection instanceof HostLobbyConnection ? connection : undefined;
  const canBeReady = lobby.isBetweenMatches && lobby.content?.id === terms.contentId;
  const spectatorNote = match?.isLive
    ? 'Joining the match…'
    : 'You are a spectator. The match will show when it starts.';
  return (
    <div class="lobby">
      <section class="card" aria-label="Lobby">
        {host && <InviteLinkPanel link={host.link} />}
        <LobbyScore lobby={lobby} />
        <PlayerSeatList lobby={lobby} />
        <MatchSettingsPanel app={app} connection={connection} />
        <div class="row go">
          {lobby.player === undefined ? (
            <p role="status">{spectatorNote}</p>
          ) : (
            <button
              class="primary"
              disabled={!canBeReady}
              aria-pressed={lobby.role.isReady}
              onClick={() => lobby.setReady(!lobby.role.isReady)}
            >
              Ready
            </button>
          )}
          {countdownSeconds > 0 && <strong role="timer">Starting in {countdownSeconds}…</strong>}
          <RetakeSeatButton app={app} connection={connection} />
          <LeaveButton app={app} />
        </div>
      </section>
      <aside class="card" aria-label="People">
        <NameField connection={connection} />
        <SpectatorList lobby={lobby} />
        <LobbyChat connection={connection} />
        {/* With no relay to fall back on, the players may need a TURN server. */}
        {host?.config.relayUrl === null && <TurnServerForm showAlert={app.showAlert} />}
      </aside>
      {app.dialog === 'leave' && <ConfirmDialog app={app} action="leave" />}
    </div>
  );
}
