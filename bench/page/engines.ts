// Times one bundle of the hot loops in each JavaScript engine that is installed.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { firefox, type Browser } from '@playwright/test';
import { findOnPath } from '../../e2e/harness/chromium.js';
import { figure } from '../figure';
import { bundlePageScript, measureInChromium } from './browser';
import { battleRuleset } from './rulesets';

type Times = Record<string, number>;

async function inBrowser(browser: Browser, script: string): Promise<Times> {
  return (await browser.newPage()).evaluate<Times>(script);
}

async function inFirefox(executablePath: string, script: string): Promise<Times> {
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  return inBrowser(browser, script).finally(() => browser.close());
}

function inJavaScriptCore(program: string, script: string): Times {
  const file = path.join(import.meta.dirname, 'loops-for-jsc.js');
  writeFileSync(file, `print(JSON.stringify(${script}))`);
  return JSON.parse(execFileSync(program, [file], { encoding: 'utf8' }));
}

export const measure = () =>
  measureInChromium(async (chromium) => {
    const script = (await bundlePageScript('loops'))(battleRuleset());
    const times: Record<string, Times> = { Chromium: await inBrowser(chromium, script) };
    for (const [engine, name, time] of [
      ['Firefox', 'firefox-esr', inFirefox],
      ['JavaScriptCore', 'jsc', inJavaScriptCore],
    ] as const) {
      const program = findOnPath([name]);
      if (program) times[engine] = await time(program, script);
      else console.warn(`${engine} is left out, as ${name} is not installed.`);
    }
    return Object.keys(times.Chromium).flatMap((loop) =>
      Object.keys(times).map((engine) => figure(`${loop}, in ${engine}`, times[engine][loop], 'ms')),
    );
  });
