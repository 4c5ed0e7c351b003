import { existsSync, statSync } from 'node:fs';
import { Command } from 'commander';
import type { Problem } from '../../content';
import { checkMap, checkMod, collectProblems } from '../../content/lua';
import { refuse } from '../../content/problems';
import { readBaseGame, readMapFile, readMod } from '../content-files';
import { EXIT, jsonOption, modOption } from '../options';

const ARCHIVE = /\.(zip|7z|rar|tar|t?gz)$/i;

export const checkCommand = new Command('check')
  .description('validate a mod or a map; --mod names the other mods that it needs')
  .argument('<path>', "a mod's folder or zip, or a map file")
  .addOption(modOption())
  .addOption(jsonOption())
  .action((place: string, { mod = [], json }: { mod?: string[]; json?: boolean }) => {
    const warnings: Problem[] = [];
    const problems = collectProblems(() => findProblems(place, mod, warnings));
    if (problems.length > 0) process.exitCode = EXIT.failed;
    if (json) return console.log(JSON.stringify({ problems, warnings }));
    for (const { file, message } of [...warnings, ...problems]) console.error(`${file}: ${message}`);
    if (problems.length === 0) console.log(`${place}: no problems`);
  });

function findProblems(place: string, needed: readonly string[], warnings: Problem[]): readonly Problem[] {
  if (!existsSync(place)) refuse(place, 'there is no such file or folder');
  const [base, others] = [readBaseGame(), needed.map((other) => readMod(other))];
  if (statSync(place).isDirectory() || ARCHIVE.test(place)) {
    const mod = readMod(place);
    const found = checkMod(base, [...others, mod], mod);
    warnings.push(...mod.warnings, ...found.warnings);
    return found.problems;
  }
  if (/\.lua$/i.test(place)) refuse(place, "it is one file of a mod; give the mod's folder");
  return checkMap(base, others, readMapFile(place));
}
