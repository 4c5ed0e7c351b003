import { existsSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { ContentError, type ContentProblem } from '../../content';
import { checkMapFile, checkMod, isLuaPrintOutput } from '../../content/lua';
import { isZip } from '../../content/mod-files';
import { throwContentError } from '../../content/problems';
import { formatCount } from '../../match/format-count';
import { readBaseGame, readMapFile, readModsFromDisk, readFileSignature } from '../content-files';
import { EXIT_CODES, jsonOption, modOption } from '../options';

const MOD_SUFFIX = /\.(zip|7z|rar|tar|t?gz|lua)$/i;

export const checkSubcommand = new Command('check')
  .description('validate a mod or a map; --mod names the other mods that it needs')
  .argument('<path>', "a mod's folder or zip, or a map file")
  .addOption(modOption())
  .addOption(jsonOption())
  .action(async (place: string, { mod = [], json }: { mod?: string[]; json?: boolean }) => {
    const warnings: ContentProblem[] = [];
    const problems = await findProblems(place, mod, warnings).catch((error: unknown) => {
      if (error instanceof ContentError) return error.problems;
      throw error;
    });
    if (problems.length > 0) process.exitCode = EXIT_CODES.failed;
    if (json) return console.log(JSON.stringify({ problems, warnings }));
    for (const { file, message } of [...warnings, ...problems]) console.error(`${file}: ${message}`);
    const count = warnings.filter((warning) => !isLuaPrintOutput(warning)).length;
    const verdict = count === 0 ? 'no problems' : `no errors, ${formatCount(count, 'warning')}`;
    if (problems.length === 0) console.log(`${place}: ${verdict}`);
  });

async function findProblems(place: string, needed: readonly string[], warnings: ContentProblem[]) {
  if (!existsSync(place)) throwContentError(place, 'there is no such file or folder');
  const isMod = statSync(place).isDirectory() || MOD_SUFFIX.test(place) || isZip(readFileSignature(place));
  if (!isMod) return checkMapFile(readBaseGame(), await readModsFromDisk(needed), readMapFile(place));
  const [mod, ...others] = await readModsFromDisk([place, ...needed]);
  const found = checkMod(readBaseGame(), [...others, mod], mod);
  warnings.push(...mod.warnings, ...found.warnings);
  return found.problems;
}
