// Rollbacks in the battle, in Chromium.
import assert from 'node:assert';
import type { UncompiledRuleset } from '../../src/content';
import { MEASURED_TICKS } from '../battle';
import { figure, mustBeUnder } from '../figure';
import { median, percentile } from '../statistics';
import { bundlePageScript, measureInChromium, openBlankPage } from './browser';
import type { TimedRollback } from './in-page/rollback';
import { battleRuleset, fullCapacityRuleset } from './rulesets';

/** What browsers call a long task: one that a player feels as a delay to their input. */
const LONG_TASK_MS = 50;

const totalMs = ({ updatesMs }: TimedRollback) => updatesMs.reduce((sum, ms) => sum + ms);

export const measure = () =>
  measureInChromium(async (browser) => {
    const script = await bundlePageScript('rollback');
    const play = async (ruleset: UncompiledRuleset, depthTicks: number, everyTicks: number) => {
      const page = await openBlankPage(browser);
      const all = await page.evaluate<TimedRollback[]>(
        script(ruleset, depthTicks, MEASURED_TICKS, everyTicks),
      );
      await page.close();
      const deep = all.filter((each) => each.depthTicks >= depthTicks);
      assert(deep.length > MEASURED_TICKS / everyTicks / 3, `Too few rollbacks were of ${depthTicks} ticks.`);
      return deep;
    };
    const inBattle = async (depthTicks: number, limitMs: number) => {
      const times = (await play(battleRuleset(), depthTicks, 1)).map(totalMs);
      return [
        figure(`A ${depthTicks}-tick rollback in the battle, median`, median(times), 'ms'),
        mustBeUnder(`99th percentile of ${times.length}`, percentile(times, 99), 'ms', limitMs),
      ];
    };
    const figures = [...(await inBattle(15, 8.3)), ...(await inBattle(30, 16.7))];
    const full = await play(fullCapacityRuleset(), 30, 20);
    const longestMs = Math.max(...full.flatMap(({ updatesMs }) => updatesMs));
    return [
      ...figures,
      figure('A 30-tick rollback at full capacity, median', median(full.map(totalMs)), 'ms'),
      mustBeUnder('The longest that it blocks the main thread', longestMs, 'ms', LONG_TASK_MS),
    ];
  });
