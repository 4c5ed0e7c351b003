import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** `npm test` builds it first. */
export const BINARY = path.join(import.meta.dirname, '../../dist/cli/strutfall.js');

export function start(args, cwd = tmpdir()) {
  const child = spawn(process.execPath, [BINARY, ...args], { cwd });
  onTestFinished(() => void child.kill());
  return child;
}

export async function strutfall(args, cwd?) {
  const child = start(args, cwd);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}

/** A scratch folder holding these files, for the length of the test. */
export function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'strutfall-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
