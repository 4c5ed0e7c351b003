import { useState } from 'preact/hooks';
import type { Level } from '../../bot';
import { STANDARD_SETUP } from '../../match/setup';
import { PAGE_TITLES, type App, type PageName } from '../app';
import { isNewcomer } from '../coach/seen';
import { MapPicker } from '../maps/map-picker';
import { ModsLine } from '../mods/mods-line';
import { ContinueButton } from '../replays/continue-button';
import { useMenuChoices } from './menu-choices';
import './menu.css';
import { SetupForm } from './setup-form';
import { TurnForm } from './turn-form';

const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

export function MenuScreen({ app }: { app: App }) {
  const [{ level, isBeginner, setup, hasTargetFort }, choose] = useMenuChoices();
  // Options that were chosen on an earlier visit must not apply unseen.
  const [hasOptions] = useState(JSON.stringify(setup) !== JSON.stringify(STANDARD_SETUP));
  return (
    <div class="menu">
      <div class="way">
        <button class={isNewcomer() ? 'primary' : undefined} onClick={() => app.playTutorial()}>
          Tutorial
        </button>
        <div>
          <p>{isNewcomer() ? <strong>New here? Start with this.</strong> : 'Go over the basics.'}</p>
          <p class="aside">Build, mend and fire, in three minutes.</p>
        </div>
      </div>

      <div class="way">
        <button class={isNewcomer() ? undefined : 'primary'} onClick={() => app.createLobby()}>
          Create lobby
        </button>
        <div>
          <p>Play a friend. They only need the link.</p>
          <TurnForm app={app} />
        </div>
      </div>

      <div class="way">
        <button
          onClick={() => app.playSolo({ mode: 'skirmish', level, setup: isBeginner ? 'beginner' : setup })}
        >
          Skirmish
        </button>
        <div>
          <div class="row">
            <label class="check">
              <span>Opponent</span>
              <select
                value={level}
                onChange={({ currentTarget }) => choose({ level: currentTarget.value as Level })}
              >
                {Object.entries(LEVEL_NAMES).map(([value, name]) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <label class="check">
              <input
                type="checkbox"
                checked={isBeginner}
                onChange={() => choose({ isBeginner: !isBeginner })}
              />
              Beginner
            </label>
          </div>
          {isBeginner ? (
            <p class="aside">A truce to build in, and more income.</p>
          ) : (
            <details open={hasOptions}>
              <summary>More options</summary>
              <SetupForm
                setup={setup}
                incomeLabels={['Your income', 'Its income']}
                onChange={(chosen) => choose({ setup: chosen })}
              />
            </details>
          )}
        </div>
      </div>

      <div class="way">
        <button onClick={() => app.playSolo({ mode: 'sandbox', hasTargetFort, setup: STANDARD_SETUP })}>
          Sandbox
        </button>
        <div>
          <p>Build in peace. Nobody shoots back.</p>
          <label class="check aside">
            <input
              type="checkbox"
              checked={hasTargetFort}
              onChange={() => choose({ hasTargetFort: !hasTargetFort })}
            />
            A tall target fort
          </label>
        </div>
      </div>

      <MapPicker />
      <nav class="row" aria-label="More">
        <ContinueButton app={app} />
        {Object.entries(PAGE_TITLES).map(([name, title]) => (
          <button key={name} onClick={() => app.openPage(name as PageName)}>
            {title}
          </button>
        ))}
      </nav>
      <ModsLine />
    </div>
  );
}
