import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, firefox, test } from '@playwright/test';
import { build } from 'vite';
import { readContentFromDisk } from '../src/cli/content-files';
import { playDuelToJson } from './support/duel-entry';
import { requireProgram } from './support/programs';

const SEED = 1001;
const rulesetJson = JSON.stringify(readContentFromDisk({}).ruleset);
let script: string;
let nodeResult: string;

// Run these tests in one worker, so that Node plays the duel once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  const lib = {
    entry: path.join(import.meta.dirname, 'support/duel-entry.ts'),
    name: 'duel',
    formats: ['iife'],
  };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
  script = `(() => { ${output[0].code}; return duel.playDuelToJson(${JSON.stringify(rulesetJson)}, ${SEED}); })()`;
  nodeResult = playDuelToJson(rulesetJson, SEED);
  expect(JSON.parse(nodeResult).winner).not.toBeNull();
});

test("a whole duel ends on Node's hash in Chromium", async ({ page }) => {
  expect(await page.evaluate(script)).toBe(nodeResult);
});

test("a whole duel ends on Node's hash in Firefox", async () => {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: requireProgram('firefox-esr'),
    args: [],
  });
  try {
    expect(await (await browser.newPage()).evaluate(script)).toBe(nodeResult);
  } finally {
    await browser.close();
  }
});

test("a whole duel ends on Node's hash in JavaScriptCore, Safari's engine", () => {
  const file = test.info().outputPath('duel.js');
  writeFileSync(file, `print(${script})`);
  expect(execFileSync(requireProgram('jsc'), [file], { encoding: 'utf8' }).trim()).toBe(nodeResult);
});
