import { expect, test, vi } from 'vitest';
import { battleMod, FULL_CAPACITY } from '../../bench/battle';
import { Bot } from '../../src/bot';
import { BotView } from '../../src/bot/bot-view';
import { readContentFromDisk } from '../../src/cli/content-files';
import { createWorld, LEFT_TEAM } from '../../src/sim';

test('in the largest fort the bot tries a few commands a tick, and still gets past those that are refused', () => {
  const { rules } = readContentFromDisk({ map: 'empty' }, [battleMod(FULL_CAPACITY)]);
  const world = createWorld(rules);
  const bot = new Bot(rules, LEFT_TEAM, 'hard', 1, { ignoresField: true });
  const plan = vi.spyOn(BotView.prototype, 'plan');
  const ticks = Array.from({ length: 300 }, () => {
    plan.mockClear();
    return { commands: bot.think(world), plans: plan.mock.calls.length };
  });
  expect(Math.max(...ticks.map(({ plans }) => plans))).toBeLessThanOrEqual(6);
  expect(ticks.flatMap(({ commands }) => commands.map(({ kind }) => kind))).toContain('mount');
});
