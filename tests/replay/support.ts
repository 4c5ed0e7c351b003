import { TICK_MS } from '../../net';
import { readContentFromDisk } from '../../src/cli/content-files';
import { botDuelMatchOptions, playBotDuel } from '../../src/match/duel';
import { OfflineMatch } from '../../src/match/offline-match';
import { ReplayRecorder } from '../../src/match/replay';
import { ReplayPlaybackMatch } from '../../src/match/replay/replay-playback-match';

const { ruleset, rules } = readContentFromDisk({ map: 'meadow' });
export const content = { ruleset, rules, modNames: [] };

export function headerFor(seed, extra = {}) {
  const names = ['Ada', 'Bo'] as const;
  return {
    content,
    options: botDuelMatchOptions(seed),
    names,
    version: '0.1.0',
    startedAtMs: 1e12,
    ...extra,
  };
}

/** The computer against itself, recorded. `onTick` sees each tick after the recorder has. */
export function recordDuel(seed, ticks?, onTick?) {
  const recorder = new ReplayRecorder(headerFor(seed));
  const duel = playBotDuel(content.rules, ['hard', 'hard'], seed, {
    capTicks: ticks,
    onTick(...confirmed) {
      recorder.record(...confirmed);
      onTick?.(...confirmed);
    },
  });
  return { recorder, duel };
}

/** Creates a match with a fake clock, which `run` advances a tick at a time. */
function clocked(create) {
  let nowMs = 0;
  const match = create(() => nowMs);
  const run = (ticks, each?) => {
    for (let tick = 0; tick < ticks; tick++) {
      nowMs += TICK_MS + 1e-6;
      match.session.update();
      each?.();
    }
  };
  return { match, session: match.session, run };
}

export const watch = (replay) => clocked((clock) => new ReplayPlaybackMatch(replay, clock));
export const playOn = (recorder, bot?) =>
  clocked(
    (clock) => new OfflineMatch(recorder.header.content.rules, recorder.header.options, clock, bot, recorder),
  );
