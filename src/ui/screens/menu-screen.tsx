import { useState } from 'preact/hooks';
import type { Level } from '../../bot';
import { STANDARD_SETUP } from '../../match/setup';
import type { App } from '../app';
import { MapPicker } from '../maps/map-picker';
import { ModsLine } from '../mods/mods-line';
import { PAGES, type PageName } from '../pages';
import { ContinueButton } from '../replays/continue-button';
import { SetupForm } from './setup-form';
import { TurnForm } from './turn-form';

const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

/** It is hidden rather than removed while something loads, so that a failure keeps the player's choices. */
export function MenuScreen({ app, isHidden }: { app: App; isHidden: boolean }) {
  const [level, setLevel] = useState<Level>('normal');
  const [isBeginner, setBeginner] = useState(false);
  const [setup, setSetup] = useState(STANDARD_SETUP);
  const [hasTargetFort, setTargetFort] = useState(false);
  if (isHidden) return null;
  return (
    <div class="cards">
      <section class="card">
        <h2>With a friend</h2>
        <p>Send them a link. They need no account, and install nothing.</p>
        <TurnForm app={app} />
        <button class="primary" onClick={() => app.createLobby()}>
          Create lobby
        </button>
      </section>

      <section class="card">
        <h2>Against the computer</h2>
        <label>
          <span>Opponent</span>
          <select value={level} onChange={({ currentTarget }) => setLevel(currentTarget.value as Level)}>
            {Object.entries(LEVEL_NAMES).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label class="check">
          <input type="checkbox" checked={isBeginner} onChange={() => setBeginner(!isBeginner)} />
          Beginner: a truce, and more income
        </label>
        {!isBeginner && (
          <details>
            <summary>More options</summary>
            <SetupForm setup={setup} incomeLabels={['Your income', 'Its income']} onChange={setSetup} />
          </details>
        )}
        <button
          onClick={() => app.playSolo({ mode: 'skirmish', level, setup: isBeginner ? 'beginner' : setup })}
        >
          Skirmish
        </button>
      </section>

      <section class="card">
        <h2>On your own</h2>
        <p>The same game, and nobody shoots back.</p>
        <label class="check">
          <input type="checkbox" checked={hasTargetFort} onChange={() => setTargetFort(!hasTargetFort)} />A
          tall target fort
        </label>
        <button onClick={() => app.playSolo({ mode: 'sandbox', hasTargetFort, setup: STANDARD_SETUP })}>
          Sandbox{' '}
        </button>{' '}
      </section>

      <nav class="card row more" aria-label="More">
        <MapPicker />
        <ContinueButton app={app} />
        {Object.entries(PAGES).map(([name, { title }]) => (
          <button key={name} onClick={() => app.openPage(name as PageName)}>
            {title}
          </button>
        ))}
        <ModsLine />
      </nav>
    </div>
  );
}
