import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import { version } from '../../../package.json';
import { LEVELS, type Level } from '../../bot';
import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { DUEL_CAP_MINUTES, duelOptions, playDuel, type Duel, type FieldTally } from '../../match/duel';
import type { GameContent } from '../../match/setup';
import { FILE_EXTENSION, Recorder } from '../../match/replay';
import { computerName } from '../../match/replay/header';
import { readNamedContent, type ContentOptions } from '../content-files';
import { firstSeedOption, jsonOption, mapOption, modOption, seedsOption } from '../options';
import { printLine } from '../output';
import { refusingAsFile } from '../replay-files';

interface DuelOptions extends ContentOptions {
  seeds: number;
  firstSeed: number;
  left: Level;
  right: Level;
  ignoreField?: 'left' | 'right' | 'both';
  save?: string;
  json?: boolean;
}

const levelOption = (side: string) =>
  new Option(`--${side} <level>`, `how well the ${side} side plays`).choices(LEVELS).default('normal');

export const duelCommand = new Command('duel')
  .description(`play the computer against itself, for at most ${DUEL_CAP_MINUTES} minutes a match`)
  .addOption(seedsOption(1))
  .addOption(firstSeedOption())
  .addOption(mapOption())
  .addOption(levelOption('left'))
  .addOption(levelOption('right'))
  .addOption(
    new Option('--ignore-field <side>', 'that side leaves its sapper at home').choices([
      'left',
      'right',
      'both',
    ]),
  )
  .addOption(modOption())
  .option('--save <dir>', "write each match's replay into this folder")
  .addOption(jsonOption())
  .action(async (options: DuelOptions) => {
    const { rules, ruleset, mods } = await readNamedContent(options);
    const content = { rules, ruleset, modNames: mods.map(({ name }) => name) };
    const matches: Duel[] = [];
    for (let at = 0; at < options.seeds; at++) {
      matches.push(play(content, options, options.firstSeed + at));
      if (!options.json && !(await printLine(describe(matches[at])))) return;
    }
    console.log(options.json ? JSON.stringify({ matches }) : summarise(matches, options));
  });

function play(content: GameContent, { left, right, ignoreField, save }: DuelOptions, seed: number): Duel {
  const habitsOf = (side: string) => ({ ignoresField: ignoreField === side || ignoreField === 'both' });
  const habits = [habitsOf('left'), habitsOf('right')] as const;
  if (save === undefined) return playDuel(content.rules, [left, right], seed, { habits });
  refusingAsFile(save, 'written', () => mkdirSync(save, { recursive: true }));
  const names = [computerName(left), computerName(right)] as const;
  const recorder = new Recorder({
    content,
    options: duelOptions(seed),
    names,
    version,
    startedAtMs: Date.now(),
  });
  const duel = playDuel(content.rules, [left, right], seed, { habits, onTick: recorder.record });
  // The hash is in the name, so that a duel on another map or with other mods replaces nothing.
  const file = path.join(save, `seed-${seed}-${duel.hash}${FILE_EXTENSION}`);
  refusingAsFile(file, 'written', () => writeFileSync(file, recorder.toFile()));
  return duel;
}

function clock(ticks: Ticks): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function describe({ seed, winner, ticks, cause, firstShotTick, hash }: Duel): string {
  const outcome = cause === null ? 'undecided' : `${winner ? `${winner} wins` : 'a draw'} (${cause})`;
  const firstShot = firstShotTick === null ? 'no shot' : `first shot at ${clock(firstShotTick)}`;
  return `Seed ${seed}: ${outcome} at ${clock(ticks)}, ${firstShot}, hash ${hash}`;
}

function spread(ticks: Ticks[]): string {
  if (ticks.length === 0) return 'none';
  const sorted = ticks.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return `median ${clock(median)}, from ${clock(sorted[0])} to ${clock(sorted[sorted.length - 1])}`;
}

function summarise(matches: Duel[], { left, right }: DuelOptions): string {
  const wins = (side: Duel['winner']) => matches.filter(({ winner }) => winner === side).length;
  const causes = matches.flatMap(({ cause }) => cause ?? []);
  const tally = [...new Set(causes)].map(
    (cause) => `${cause} ${causes.filter((each) => each === cause).length}`,
  );
  const total = (name: string, use: 'built' | 'fired') =>
    String(matches.reduce((sum, { weapons }) => sum + weapons[name][use], 0));
  const inField = (kind: FieldTally) => matches.reduce((sum, { field }) => sum + field[kind], 0);
  const names = Object.keys(matches[0].weapons);
  const width = Math.max('Weapon'.length, ...names.map((name) => name.length));
  const row = (name: string, built: string, fired: string) =>
    name.padEnd(width) + built.padStart(8) + fired.padStart(14);
  return [
    '',
    `Wins: left (${left}) ${wins('left')}, right (${right}) ${wins('right')}, neither ${wins(null)}`,
    `Length: ${spread(matches.map(({ ticks }) => ticks))}`,
    `First shot: ${spread(matches.flatMap(({ firstShotTick }) => firstShotTick ?? []))}`,
    `Causes: ${tally.join(', ') || 'none'}`,
    `Field: outposts taken ${inField('outpost-taken')}, rides ${inField('mounted')}, sappers lost ${inField('sapper-lost')}, ` +
      `charges planted ${inField('charge-planted')}, defused ${inField('charge-defused')}`,
    '',
    row('Weapon', 'Built', 'Rounds fired'),
    ...names.map((name) => row(name, total(name, 'built'), total(name, 'fired'))),
  ].join('\n');
}
