import { useLayoutEffect } from 'preact/hooks';
import { Bot } from '../../bot';
import { formatMap } from '../../content/map/text';
import { OfflineMatch } from '../../match/offline-match';
import { STANDARD_SETUP, toMatchOptions } from '../../match/setup';
import { isTyping } from '../../scenes/editor/editor-input';
import { RIGHT } from '../../sim';
import type { App } from '../app';
import { loadGameContent } from '../mods/load-content';
import type { OfflinePartProps } from '../offline-play';
import { randomSeed } from '../browser/seed';
import type { EditorSession } from './session';

export const TEST_KEY = 'P';

/** Calls back on a letter that is pressed by itself. Nothing else hears of it. */
export function useKey(letter: string, press: () => void): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
      if (event.key.toUpperCase() !== letter || !isPlain || isTyping(event)) return;
      event.stopImmediatePropagation();
      press();
    };
    addEventListener('keydown', hear, true);
    return () => removeEventListener('keydown', hear, true);
  });
}

/** An unfinished map can be tried too: with a problem, nobody wins, and so it needs no reactors. */
export function testPlay(app: App, session: EditorSession): Promise<void> {
  session.check();
  const { committed: map } = session.bench.history;
  const text = formatMap({ ...map, victory: map.victory && session.problems.length === 0 });
  return app.playOffline('Raising the forts…', async () => {
    const { rules } = await loadGameContent({ map: { file: map.name, text } });
    const start = () => {
      const seed = randomSeed();
      const bot = session.isTestedAgainstComputer ? new Bot(rules, RIGHT, 'normal', seed) : undefined;
      return new OfflineMatch(rules, toMatchOptions(STANDARD_SETUP, seed), () => performance.now(), bot);
    };
    return { start, Controls: BackToEditor };
  });
}

function BackToEditor({ app }: OfflinePartProps) {
  useKey(TEST_KEY, () => app.quit());
  return (
    <button class="back-to-editor" aria-keyshortcuts={TEST_KEY} onClick={() => app.quit()}>
      Back to the editor <kbd aria-hidden="true">{TEST_KEY}</kbd>
    </button>
  );
}
