import { Bot } from '../../bot';
import { compileRules } from '../../content';
import { findEntriesMissingForMap, rulesetWithMap } from '../../content/map/playable';
import { OfflineMatch } from '../../match/offline-match';
import { STANDARD_SETUP, toMatchOptions } from '../../match/setup';
import { KEY_BINDINGS, keyLabel, boundKeyCode } from '../../scenes/input/bindings';
import { ALL_PLAYERS } from '../../sim';
import type { App, OfflineMatchProps } from '../app';
import { randomSeed } from '../browser/seed';
import { loadGameContent } from '../mods/load-content';
import { commitTypedText, useShortcutKey } from './controls';
import { diagnoseMissingMod } from './problem-list';
import type { EditorSession } from './session';

export const TEST_PLAY_HOTKEY = 'P';

/**
 * Plays the open map without any mod's scenario. A map with problems can be played too: then nobody can win, so
 * it needs no reactors.
 */
export function testPlayMap(app: App, session: EditorSession): Promise<void> {
  commitTypedText();
  session.check();
  const { committed: map } = session.editor.history;
  const tested = { ...map, victory: map.victory && session.isPlayable };
  return app.playOffline('Raising the forts…', async () => {
    const { ruleset } = await loadGameContent({ map: 'empty' });
    const missing = findEntriesMissingForMap(map, ruleset);
    if (missing.length > 0) throw await diagnoseMissingMod(map.name, missing);
    const rules = compileRules(rulesetWithMap(ruleset, tested), () => map.name);
    const start = () => {
      const seed = randomSeed();
      const bot = session.isTestedAgainstComputer.value
        ? new Bot(rules, ALL_PLAYERS[1], 'normal', seed)
        : undefined;
      return new OfflineMatch(rules, toMatchOptions(STANDARD_SETUP, seed), () => performance.now(), bot);
    };
    return { start, isDisposable: true, Controls: BackToEditor };
  });
}

/** If the test key is bound to an action in a match it keeps that action, and only the button leads back. */
function BackToEditor({ app }: OfflineMatchProps) {
  const isBound = ({ code }: KeyboardEvent) =>
    KEY_BINDINGS.some(({ action }) => boundKeyCode(action) === code);
  const hasKey = KEY_BINDINGS.every(({ action }) => keyLabel(action) !== TEST_PLAY_HOTKEY);
  useShortcutKey(TEST_PLAY_HOTKEY, () => app.quit(), isBound);
  return (
    <button
      class="back-to-editor"
      aria-keyshortcuts={hasKey ? TEST_PLAY_HOTKEY : undefined}
      onClick={() => app.quit()}
    >
      Back to the editor {hasKey && <kbd aria-hidden="true">{TEST_PLAY_HOTKEY}</kbd>}
    </button>
  );
}
