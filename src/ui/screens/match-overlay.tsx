import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../match/match';
import { describeBindings } from '../../scenes/input/bindings';
import type { App } from '../app';
import { watchValue } from '../clock';
import type { MatchRunState } from '../online/connection';
import { SettingsForm } from '../settings/settings-form';
import { Modal } from '../widgets/modal';
import { ConfirmDialog, LeaveButton } from './confirm-dialog';
import { LazyOfflineComponent, LazyOnlineComponent } from './slots';
import { MatchResultCard } from './result-card';

/** The title of the match's menu, and the label of the button that closes it. */
const MENU_TEXTS: Record<MatchRunState | 'over', [string, string]> = {
  running: ['The match goes on', 'Resume'],
  'own-pause': ['Paused', 'Resume'],
  'their-pause': ['Another player has paused the match', 'Close'],
  waiting: ['Waiting for a player', 'Close'],
  over: ['The match is over', 'Close'],
};

export function MatchOverlay({ app, match, alert }: { app: App; match: Match; alert: ComponentChildren }) {
  const openMenu = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    // Without the blur, the focus comes back here when the menu closes, and Space reopens it instead of firing.
    currentTarget.blur();
    app.showDialog('menu');
  };
  const { dialog } = app;
  return (
    <div class="overlay">
      <button class="menu-button" onClick={openMenu}>
        Menu
      </button>
      {alert}
      <LazyOfflineComponent app={app} part="Controls" />
      <LazyOnlineComponent app={app} part="MatchControls" />
      {app.isMatchOver && <MatchResultCard app={app} match={match} />}
      {dialog === 'menu' && <MatchMenu app={app} match={match} />}
      {dialog && dialog !== 'menu' && <ConfirmDialog key={dialog} app={app} action={dialog} />}
    </div>
  );
}

function MatchMenu({ app, match }: { app: App; match: Match }) {
  const [showsSettings, setShowsSettings] = useState(false);
  const { connection } = app;
  const runState = app.isMatchOver ? 'over' : watchValue(() => connection?.runState ?? 'own-pause');
  const [title, backLabel] = MENU_TEXTS[runState];
  const goBack = () => {
    if (runState === 'own-pause') connection?.lobby.played?.setPausing(false);
    app.closeDialog();
  };
  return (
    <Modal title={title} onClose={app.closeDialog}>
      <div class="row">
        <button class="primary" onClick={goBack}>
          {backLabel}
        </button>
        {!connection && <button onClick={() => app.requestRestart()}>Restart</button>}
        <LazyOfflineComponent app={app} part="Actions" />
        <LazyOnlineComponent app={app} part="MenuActions" />
        <button onClick={() => setShowsSettings(!showsSettings)}>
          {showsSettings ? 'Controls' : 'Settings'}
        </button>
        {app.isPlaying && <button onClick={() => app.showDialog('surrender')}>Surrender</button>}
        <LeaveButton app={app} />
      </div>
      {showsSettings ? <SettingsForm /> : <ControlsList match={match} />}
    </Modal>
  );
}

function ControlsList({ match }: { match: Match }) {
  return (
    <div class="controls">
      {describeBindings(match.isWatchOnly, match.team).map(({ title, rows }) => (
        <section>
          <h3>{title}</h3>
          <dl>
            {rows.map(({ gesture, meaning }) => (
              <div>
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
