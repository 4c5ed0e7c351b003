// The time from opening a lobby's link to being in the lobby, with the real binary on loopback.
import type { Browser } from '@playwright/test';
import { startServe } from '../../e2e/harness/fixtures';
import { figure, mustBeUnder } from '../figure';
import { median } from '../statistics';
import { findButton, measureInChromium } from './browser';

const VISITS = 7;

/** Resolves to the time since the navigation began, in the first frame in which Ready can be pressed. */
function readyAtMs(): Promise<number> {
  return new Promise(function look(resolve) {
    const buttons = [...document.querySelectorAll('button')];
    if (buttons.some((each) => each.textContent === 'Ready' && !each.disabled)) resolve(performance.now());
    else requestAnimationFrame(() => look(resolve));
  });
}

/** Each page has a browser context of its own, so nothing is cached. */
async function timeVisit(browser: Browser, url: string): Promise<number> {
  const [host, guest] = [await browser.newPage(), await browser.newPage()];
  await host.goto(url);
  await findButton(host, 'Create lobby').click();
  const link = await host.getByRole('textbox', { name: 'Lobby link' }).inputValue();
  await guest.goto(link, { waitUntil: 'commit' });
  const ms = await guest.evaluate(readyAtMs);
  await Promise.all([host.close(), guest.close()]);
  return ms;
}

export const measure = () =>
  measureInChromium(async (browser) => {
    const served = await startServe('--host', '127.0.0.1');
    try {
      const times: number[] = [];
      while (times.length < VISITS) times.push(await timeVisit(browser, served.localUrl));
      return [
        figure('From opening a link to being in the lobby, median', median(times), 'ms'),
        mustBeUnder(`The slowest of ${VISITS}`, Math.max(...times), 'ms', 1000),
      ];
    } finally {
      await served.stop();
    }
  });
