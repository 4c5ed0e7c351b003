import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../match/match';
import { describeBindings } from '../../scenes/input/bindings';
import type { App } from '../app';
import { watch } from '../clock';
import type { MatchStanding } from '../online/room';
import { SettingsForm } from '../settings/settings-form';
import { Modal } from '../widgets/modal';
import { ConfirmDialog } from './confirm-dialog';
import { OfflinePart, RoomPart } from './parts';
import { ResultCard } from './result-card';

/** The menu's title, and the button that closes it. */
const MENU_WORDS: Record<MatchStanding | 'over', [string, string]> = {
  running: ['The match goes on', 'Resume'],
  'own-pause': ['Paused', 'Resume'],
  'their-pause': ['Another player has paused the match', 'Close'],
  waiting: ['Waiting for a player', 'Close'],
  over: ['The match is over', 'Close'],
};

export function MatchOverlay({ app, match, alert }: { app: App; match: Match; alert: ComponentChildren }) {
  const openMenu = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    // Otherwise the focus comes back here when the menu closes, and Space reopens it instead of firing.
    currentTarget.blur();
    app.ask('menu');
  };
  const surrender = () => {
    match.order({ kind: 'surrender' });
    app.ask(undefined);
  };
  return (
    <div class="overlay">
      <button class="menu-button" onClick={openMenu}>
        Menu
      </button>
      {alert}
      <OfflinePart app={app} part="Controls" />
      <RoomPart app={app} part="MatchControls" />
      {app.isMatchOver && <ResultCard app={app} match={match} />}
      {app.dialog === 'menu' && <MatchMenu app={app} match={match} />}
      {app.dialog === 'leave' && <RoomPart app={app} part="LeaveQuestion" />}
      {app.dialog === 'leave' && !app.room && (
        <ConfirmDialog app={app} title="Leave this match?" yes="Leave" onYes={() => app.quit()} />
      )}
      {app.dialog === 'restart' && (
        <ConfirmDialog
          app={app}
          title="Start this match again?"
          yes="Restart"
          onYes={() => app.playAgain()}
        />
      )}
      {app.dialog === 'surrender' && (
        <ConfirmDialog app={app} title="Give up this match?" yes="Surrender" onYes={surrender} />
      )}
    </div>
  );
}

function MatchMenu({ app, match }: { app: App; match: Match }) {
  const [showsSettings, setShowsSettings] = useState(false);
  const { room } = app;
  const isAtStake = !app.isMatchOver && !match.isWatchOnly;
  const standing = app.isMatchOver ? 'over' : watch(() => room?.matchStanding ?? 'own-pause');
  const [title, backLabel] = MENU_WORDS[standing];
  const goBack = () => {
    if (standing === 'own-pause') room?.lobby.played?.setPausing(false);
    app.ask(undefined);
  };
  return (
    <Modal title={title} onClose={() => app.ask(undefined)}>
      <div class="row">
        <button class="primary" onClick={goBack}>
          {backLabel}
        </button>
        {!app.room && <button onClick={() => app.requestRestart()}>Restart</button>}
        <OfflinePart app={app} part="Actions" />
        <RoomPart app={app} part="MenuActions" />
        <button onClick={() => setShowsSettings(!showsSettings)}>
          {showsSettings ? 'Controls' : 'Settings'}
        </button>
        {isAtStake && <button onClick={() => app.ask('surrender')}>Surrender</button>}{' '}
        <RoomPart app={app} part="LeaveButton" />
        {!room && <button onClick={() => (isAtStake ? app.ask('leave') : app.quit())}>Leave</button>}
      </div>
      {showsSettings ? <SettingsForm /> : <ControlsList match={match} />}
    </Modal>
  );
}

function ControlsList({ match }: { match: Match }) {
  return (
    <div class="controls">
      {describeBindings(match.isWatchOnly, match.team).map(({ title, rows }) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {rows.map(({ gesture, meaning }) => (
              <div key={gesture}>
                <dt>{gesture}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
