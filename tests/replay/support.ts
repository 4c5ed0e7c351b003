import { readContent } from '../../src/cli/content-files';
import { duelOptions, playDuel } from '../../src/match/duel';
import { Recorder } from '../../src/match/replay';

const { ruleset, rules } = readContent({ map: 'meadow' });
export const content = { ruleset, rules, modNames: [] };

export function headerFor(seed, extra = {}) {
  const names = ['Ada', 'Bo'] as const;
  return { content, options: duelOptions(seed), names, version: '0.1.0', startedAtMs: 1e12, ...extra };
}

/** The computer against itself, recorded. `onTick` sees each tick after the recorder has. */
export function recordDuel(seed, ticks?, onTick?) {
  const recorder = new Recorder(headerFor(seed));
  const duel = playDuel(content.rules, ['hard', 'hard'], seed, ticks, (...confirmed) => {
    recorder.record(...confirmed);
    onTick?.(...confirmed);
  });
  return { recorder, duel };
}
