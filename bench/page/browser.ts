import { fork } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Browser, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { ensureChromium, findHeadlessShell, isolation, launchOptions } from '../../e2e/harness/chromium.js';
import { KEEP_CONSTANTS } from '../../vite.config';
import type { Figure, Part } from '../figure';

/** Runs this part afresh where no other host can be reached, as the browser tests are run. */
export async function inChromium(measure: (browser: Browser) => Promise<Figure[]>): Promise<Part> {
  ensureChromium();
  const [execPath, ...execArgv] = process.env.STRUTFALL_TEST_NETWORK ? [] : isolation();
  if (execPath) {
    const [, main, ...args] = process.argv;
    const child = fork(main, args, { execPath, execArgv: [...execArgv, process.execPath] });
    child.on('close', (code) => code === 0 || process.exit(1));
    return (await once(child, 'message'))[0];
  }
  const browser = await chromium.launch(launchOptions(findHeadlessShell()));
  try {
    return { figures: await measure(browser) };
  } finally {
    await browser.close();
  }
}

/** An expression that any engine can run. It calls `run` of a module in `inside/`, bundled as the page is. */
export async function scriptOf(name: string): Promise<(...args: unknown[]) => string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: `bench/page/inside/${name}.ts`, name: 'inside', formats: ['iife'] },
      rolldownOptions: { output: KEEP_CONSTANTS },
    },
  })) as Rolldown.RolldownOutput[];
  return (...args) => `(() => { ${output[0].code}; return inside.run(...${JSON.stringify(args)}); })()`;
}

/** A page that is isolated from other origins, as only such a page has a clock finer than 0.1 ms. */
export async function blankPage(
  browser: Browser,
  options?: Parameters<Browser['newPage']>[0],
): Promise<Page> {
  const page = await browser.newPage(options);
  page.on('pageerror', (error) => {
    throw error;
  });
  const headers = {
    'Content-Type': 'text/html',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  await page.route('**', (route) =>
    route.fulfill({ headers, body: '<body style="margin: 0; height: 100vh">' }),
  );
  await page.goto('http://localhost/');
  return page;
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
