// The page's heap through an hour's match. As a control, a planted leak must then be detected.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { startServe } from '../../e2e/harness/fixtures';
import { readContentFromDisk } from '../../src/cli/content-files';
import type { ReplaySegment } from '../../src/match/replay/segment';
import { figure, mustBeAtLeast, mustBeUnder, type BenchFigure } from '../figure';
import { regressionSlope } from '../statistics';
import { bundlePageScript, measureInChromium, openBlankPage } from './browser';
import { ENDLESS_MOD, playMinute, startSkirmish, TICKS_PER_MINUTE } from './long-match';

const MEGABYTE = 1e6;
const SAMPLE_MINUTES = 5;
/** The first minute to sample. Before it the engine is still compiling, and the computer's fort is growing. */
const SETTLED_MINUTE = 20;
const LEAKING_MINUTES = 60 - SETTLED_MINUTE;
const MAX_GROWTH_MB_PER_HOUR = 1;

/** The size of the stored replay. The page holds the same bytes in memory. */
function storedReplayBytes(): Promise<number> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('strutfall-matches');
    opening.addEventListener('success', () => {
      const store = opening.result.transaction('matches').objectStore('matches');
      const reading: IDBRequest<ReplaySegment[]> = store.getAll(
        IDBKeyRange.bound(['segment'], ['segment', []]),
      );
      reading.addEventListener('success', () => {
        resolve(reading.result.reduce((sum, { moves, keyframe }) => sum + moves.length + keyframe.length, 0));
        opening.result.close();
      });
    });
  });
}

/** The bytes of objects, the buffers behind typed arrays, and what the browser holds for them, such as elements and sounds. */
async function heapBytes(page: Page): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await devTools.send('Runtime.getHeapUsage');
  await devTools.detach();
  return usedSize + backingStorageSize + embedderHeapUsedSize;
}

/** The growth in megabytes an hour, over the samples from `fromMinute` on. */
async function growth(
  [fromMinute, toMinute]: [number, number],
  playUntil: (minute: number) => Promise<unknown>,
  bytes: () => Promise<number>,
): Promise<number> {
  const samples: [number, number][] = [];
  for (let minute = fromMinute; minute <= toMinute; minute += SAMPLE_MINUTES) {
    await playUntil(minute);
    samples.push([minute / 60, (await bytes()) / MEGABYTE]);
  }
  return regressionSlope(samples);
}

function leakAnObjectEachTick(): void {
  const leaked: object[] = [];
  const firstTick = window.strutfall.status().tick;
  setInterval(() => {
    while (firstTick + leaked.length < window.strutfall.status().tick) leaked.push({ at: leaked.length });
  }, 50);
}

async function measureRealPage(browser: Browser, url: string): Promise<BenchFigure[]> {
  const page = await startSkirmish(browser, url);
  let played = 0;
  const playUntil = async (minute: number) => {
    while (played < minute) await playMinute(page, ++played);
  };
  const apartFromReplay = async () => -(await page.evaluate(storedReplayBytes)) + (await heapBytes(page));
  const normal = await growth([SETTLED_MINUTE, 60], playUntil, apartFromReplay);
  const [replay, whole] = [await page.evaluate(storedReplayBytes), await heapBytes(page)];
  await page.evaluate(leakAnObjectEachTick);
  const leaking = await growth([60, 60 + LEAKING_MINUTES], playUntil, apartFromReplay);
  await page.close();
  return [
    figure("The page's heap after a 60-minute match", whole / MEGABYTE, 'MB'),
    figure('Of that, the replay', replay / MEGABYTE, 'MB'),
    mustBeUnder(`Growth of the rest, from minute ${SETTLED_MINUTE}`, normal, 'MB/h', MAX_GROWTH_MB_PER_HOUR),
    mustBeAtLeast(
      'With a planted leak of one small object a tick',
      leaking,
      'MB/h',
      2 * MAX_GROWTH_MB_PER_HOUR,
    ),
  ];
}

async function measureOnlineSession(browser: Browser): Promise<BenchFigure> {
  const page = await openBlankPage(browser);
  const script = await bundlePageScript('sessions');
  const play = await page.evaluateHandle<(tick: number) => void>(
    script(readContentFromDisk({ map: 'empty' }).ruleset),
  );
  const playUntil = (minute: number) =>
    play.evaluate((until, tick) => until(tick), minute * TICKS_PER_MINUTE);
  const ofBoth = await growth([SETTLED_MINUTE, 60], playUntil, () => heapBytes(page));
  return mustBeUnder(
    'Growth of an online session, at 4 commands a second',
    ofBoth / 2,
    'MB/h',
    MAX_GROWTH_MB_PER_HOUR,
  );
}

export const measure = () =>
  measureInChromium(async (browser) => {
    const folder = path.join(import.meta.dirname, 'endless');
    mkdirSync(folder, { recursive: true });
    for (const [file, lua] of Object.entries(ENDLESS_MOD)) writeFileSync(path.join(folder, file), lua);
    const served = await startServe('--mod', folder);
    const figures = await measureRealPage(browser, served.localUrl).finally(served.stop);
    return [...figures, await measureOnlineSession(browser)];
  });
