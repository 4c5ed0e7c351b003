import { fork } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Browser, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import {
  ensureChromium,
  findHeadlessShell,
  isolationPrefix,
  launchOptions,
} from '../../e2e/harness/chromium.js';
import { KEEP_CONSTANTS } from '../../vite.config';
import type { BenchFigure, BenchPartResult } from '../figure';

/** Calls `measure` with a Chromium. First restarts this part in a network namespace, as the browser tests do. */
export async function measureInChromium(
  measure: (browser: Browser) => Promise<BenchFigure[]>,
): Promise<BenchPartResult> {
  ensureChromium();
  const [execPath, ...execArgv] = process.env.STRUTFALL_TEST_NETWORK ? [] : isolationPrefix();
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

/** Bundles a module of `in-page/` as the page is bundled. The result builds an expression that calls its `run`. */
export async function bundlePageScript(name: string): Promise<(...args: unknown[]) => string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: `bench/page/in-page/${name}.ts`, name: 'inside', formats: ['iife'] },
      rolldownOptions: { output: KEEP_CONSTANTS },
    },
  })) as Rolldown.RolldownOutput[];
  return (...args) => `(() => { ${output[0].code}; return inside.run(...${JSON.stringify(args)}); })()`;
}

/** Opens a cross-origin isolated page, as only such a page has a clock finer than 0.1 ms. */
export async function openBlankPage(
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

export const findButton = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
