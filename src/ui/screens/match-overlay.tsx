import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../match/match';
import { describeBindings } from '../../scenes/input/bindings';
import type { App } from '../app';
import { SettingsForm } from '../settings/settings-form';
import { Modal } from '../widgets/modal';
import { OfflinePart } from './offline-part';
import { ResultCard } from './result-card';
import { RoomPart } from './room-part';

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
      {match.isOver && <ResultCard app={app} match={match} />}
      {app.dialog === 'menu' && <MatchMenu app={app} />}
      {app.dialog === 'leave' && (
        <Question
          app={app}
          title={app.room ? 'Leave, and lose this match?' : 'Leave this match?'}
          yes="Leave"
          onYes={() => app.quit()}
        />
      )}
      {app.dialog === 'restart' && (
        <Question app={app} title="Start this match again?" yes="Restart" onYes={() => app.playAgain()} />
      )}
      {app.dialog === 'surrender' && (
        <Question app={app} title="Give up this match?" yes="Surrender" onYes={surrender} />
      )}
    </div>
  );
}

function Question({ app, title, yes, onYes }: { app: App; title: string; yes: string; onYes: () => void }) {
  return (
    <Modal title={title} onClose={() => app.ask(undefined)}>
      <div class="row">
        <button class="primary" onClick={onYes}>
          {yes}
        </button>
        <button onClick={() => app.ask(undefined)}>Keep playing</button>
      </div>
    </Modal>
  );
}

function MatchMenu({ app }: { app: App }) {
  const [showsSettings, setShowsSettings] = useState(false);
  const isAtStake = !app.match?.isOver && !app.match?.isWatchOnly;
  return (
    <Modal title={app.room ? 'The match goes on' : 'Paused'} onClose={() => app.ask(undefined)}>
      <div class="row">
        <button class="primary" onClick={() => app.ask(undefined)}>
          Resume
        </button>
        {!app.room && <button onClick={() => app.requestRestart()}>Restart</button>}
        <OfflinePart app={app} part="Actions" />
        <RoomPart app={app} part="MenuActions" />
        <button onClick={() => setShowsSettings(!showsSettings)}>
          {showsSettings ? 'Controls' : 'Settings'}
        </button>
        {isAtStake && <button onClick={() => app.ask('surrender')}>Surrender</button>}{' '}
        <button onClick={() => (!isAtStake ? app.quit() : app.ask('leave'))}>Leave</button>
      </div>
      {showsSettings ? <SettingsForm /> : <ControlsList isWatching={app.match?.isWatchOnly === true} />}
    </Modal>
  );
}

function ControlsList({ isWatching }: { isWatching: boolean }) {
  return (
    <div class="controls">
      {describeBindings(isWatching).map(({ title, rows }) => (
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
