import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Level } from '../../bot';
import { LEVELS } from '../../bot/levels';
import { SetupSchema, STANDARD_SETUP } from '../../match/setup';
import { PAGE_TITLES, type App, type PageName } from '../app';
import { BACKUP_KEYS, Memo } from '../browser/storage';
import { isNewcomer } from '../coach/seen';
import { fetchCode, fetchConfig } from '../loading';
import { MapPicker } from '../maps/map-picker';
import { chosenMods } from '../mods/choice';
import { listRecordings } from '../replays/database';
import type { Summary } from '../replays/summary';
import { useOtherTabs } from '../widgets/use-other-tabs';
import './menu.css';
import { SetupForm } from './setup-form';
import { TurnForm } from './turn-form';

/** The menu's choices, stored for the next visit. A missing or invalid value takes its default, and spoils no other. */
const ChoicesSchema = v.object({
  level: v.fallback(v.picklist(LEVELS), 'normal'),
  isBeginner: v.fallback(v.boolean(), false),
  setup: v.fallback(SetupSchema, STANDARD_SETUP),
  hasTargetFort: v.fallback(v.boolean(), false),
});
type Choices = v.InferOutput<typeof ChoicesSchema>;

const StoredSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ChoicesSchema), v.parse(ChoicesSchema, {}));

const memo = new Memo(BACKUP_KEYS.menu);

function useMenuChoices(): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(() => v.parse(StoredSchema, memo.read()));
  const choose = (change: Partial<Choices>) => {
    const changed = { ...choices, ...change };
    memo.write(JSON.stringify(changed));
    setChoices(changed);
  };
  return [choices, choose];
}

/** On the menu, for as long as the latest match is an offline one that was left unfinished. */
function ContinueButton({ app }: { app: App }) {
  const [latest, setLatest] = useState<Summary>();
  useEffect(
    () =>
      void listRecordings().then(
        (summaries) => setLatest(summaries.find(({ isImported }) => !isImported)),
        () => {},
      ),
    [],
  );
  if (!latest?.isOffline || latest.outcome) return null;
  const goOn = () =>
    fetchCode(import('../replays/resume')).then(
      ({ resume }) => resume(app, latest),
      (error: unknown) => app.report(error),
    );
  return <button onClick={goOn}>Continue last match</button>;
}

/** Says which mods are on, if any are. It loads no Lua, so the server's go by their folders' names. */
function ModsLine() {
  const [served, setServed] = useState<readonly string[]>([]);
  const [chosen, setChosen] = useState(() => chosenMods());
  useEffect(() => {
    // Whatever the player does next will say that the server is silent.
    fetchConfig().then(
      ({ mods }) => setServed(mods.map(({ folder }) => folder)),
      () => {},
    );
  }, []);
  useOtherTabs(() => setChosen(chosenMods()));
  const names = [...served, ...chosen.map(({ name }) => name)];
  return names.length > 0 ? <p class="mods-line">Mods on: {names.join(', ')}</p> : null;
}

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
