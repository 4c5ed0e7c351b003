import type { RenderableProps } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { BOT_LEVELS, type BotLevel } from '../../bot/levels';
import { MatchSetupSchema, STANDARD_SETUP } from '../../match/setup';
import type { App } from '../app';
import { BACKED_UP_KEYS, LocalStorageText } from '../browser/storage';
import { isNewcomer } from '../coach/seen';
import { PAGE_TITLES, type PageName } from '../lazy-modules';
import { trackModuleLoad, fetchPageConfig } from '../loading';
import { MapPicker } from '../maps/map-picker';
import { readEnabledMods } from '../mods/choice';
import { listRecordings } from '../replays/database';
import { Checkbox } from '../widgets/checkbox';
import { useAsyncResult, useOnTabFocus } from '../widgets/hooks';
import './menu.css';
import { MatchSetupForm } from './setup-form';
import { TurnServerForm } from './turn-form';

/** The menu's choices, stored for the next visit. A missing or invalid value takes its default, and spoils no other. */
const ChoicesSchema = v.object({
  level: v.fallback(v.picklist(BOT_LEVELS), 'normal'),
  isBeginner: v.fallback(v.boolean(), false),
  setup: v.fallback(MatchSetupSchema, STANDARD_SETUP),
  hasTargetFort: v.fallback(v.boolean(), false),
});

const StoredSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ChoicesSchema), v.parse(ChoicesSchema, {}));
const storedChoices = new LocalStorageText(BACKED_UP_KEYS.menu);

/** Shown while the latest match is an offline one that was left unfinished. */
function ContinueButton({ app }: { app: App }) {
  const latest = useAsyncResult(listRecordings)?.find(({ isImported }) => !isImported);
  if (!latest?.isOffline || latest.outcome) return null;
  const continueMatch = () =>
    trackModuleLoad(import('../replays/recorded-play')).then(
      ({ resumeSavedOfflineMatch }) => resumeSavedOfflineMatch(app, latest),
      app.showError,
    );
  return <button onClick={continueMatch}>Continue last match</button>;
}

/** Lists the mods that are on. The menu loads no Lua, so the server's mods are named by their folders. */
function ModsLine() {
  // If the server does not answer, whatever the player does next reports it.
  const served = useAsyncResult(fetchPageConfig)?.mods ?? [];
  const [chosen, setChosen] = useState(() => readEnabledMods());
  useOnTabFocus(() => setChosen(readEnabledMods()));
  const names = [...served.map(({ folder }) => folder), ...chosen.map(({ name }) => name)];
  return names.length > 0 ? <p class="mods-line">Mods on: {names.join(', ')}</p> : null;
}

/** One way to play: its button, and beside that its description and options. */
function GameMode(props: RenderableProps<{ label: string; isPrimary?: boolean; onClick(): void }>) {
  return (
    <div class="game-mode">
      <button class={props.isPrimary ? 'primary' : undefined} onClick={props.onClick}>
        {props.label}
      </button>
      <div>{props.children}</div>
    </div>
  );
}

const LEVEL_NAMES: Record<BotLevel, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };
const INCOME_LABELS = ['Your income', 'Its income'] as const;

export function MenuScreen({ app }: { app: App }) {
  const [choices, setChoices] = useState(() => v.parse(StoredSchema, storedChoices.read()));
  const { level, isBeginner, setup, hasTargetFort } = choices;
  const choose = (change: Partial<typeof choices>) => {
    const changed = { ...choices, ...change };
    storedChoices.write(JSON.stringify(changed));
    setChoices(changed);
  };
  // "More options" starts open if any were chosen on an earlier visit, so that they do not apply unseen.
  const [hasOptions] = useState(JSON.stringify(setup) !== JSON.stringify(STANDARD_SETUP));
  const playSkirmish = () =>
    app.playSolo({ mode: 'skirmish', level, setup: isBeginner ? 'beginner' : setup });
  const playSandbox = () => app.playSolo({ mode: 'sandbox', hasTargetFort, setup: STANDARD_SETUP });
  return (
    <div class="menu">
      <GameMode label="Tutorial" isPrimary={isNewcomer()} onClick={() => app.playTutorial()}>
        <p>{isNewcomer() ? <strong>New here? Start with this.</strong> : 'Go over the basics.'}</p>
        <p class="aside">Build, repair and fire, in three minutes.</p>
      </GameMode>
      <GameMode label="Create lobby" isPrimary={!isNewcomer()} onClick={() => app.createLobby()}>
        <p>Play a friend. They only need the link.</p>
        <TurnServerForm showAlert={app.showAlert} />
      </GameMode>
      <GameMode label="Skirmish" onClick={playSkirmish}>
        <div class="row">
          <label class="check">
            <span>Opponent</span>
            <select
              value={level}
              onChange={(event) => choose({ level: event.currentTarget.value as BotLevel })}
            >
              {BOT_LEVELS.map((each) => (
                <option value={each}>{LEVEL_NAMES[each]}</option>
              ))}
            </select>
          </label>
          <Checkbox label="Beginner" isOn={isBeginner} onChange={(isOn) => choose({ isBeginner: isOn })} />
        </div>
        {isBeginner ? (
          <p class="aside">A truce to build in, and more income.</p>
        ) : (
          <details open={hasOptions}>
            <summary>More options</summary>
            <MatchSetupForm
              setup={setup}
              incomeLabels={INCOME_LABELS}
              onChange={(to) => choose({ setup: to })}
            />
          </details>
        )}
      </GameMode>
      <GameMode label="Sandbox" onClick={playSandbox}>
        <p>Build in peace. Nobody shoots back.</p>
        <Checkbox
          label="A tall target fort"
          class="aside"
          isOn={hasTargetFort}
          onChange={(isOn) => choose({ hasTargetFort: isOn })}
        />
      </GameMode>
      <MapPicker />
      <nav class="row" aria-label="More">
        <ContinueButton app={app} />
        {Object.entries(PAGE_TITLES).map(([name, title]) => (
          <button onClick={() => app.openPage(name as PageName)}>{title}</button>
        ))}
      </nav>
      <ModsLine />
    </div>
  );
}
