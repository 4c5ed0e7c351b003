import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import { version } from '../../../package.json';
import { BOT_LEVELS, type BotLevel } from '../../bot';
import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { botDuelMatchOptions, MAX_DUEL_MINUTES, playBotDuel } from '../../match/duel';
import type { DuelResult, FieldEventKind } from '../../match/duel';
import { REPLAY_EXTENSION, ReplayRecorder } from '../../match/replay';
import { botDisplayName } from '../../match/replay/header';
import type { GameContent } from '../../match/setup';
import { readContentFromOptions, type ContentCliOptions } from '../content-files';
import { firstSeedOption, jsonOption, mapOption, modOption, seedsOption } from '../options';
import { withFileErrors } from './replay';

interface DuelOptions extends ContentCliOptions {
  seeds: number;
  firstSeed: number;
  left: BotLevel;
  right: BotLevel;
  ignoreField?: string;
  save?: string;
  json?: boolean;
}

const SIDES = ['left', 'right', 'both'];

const levelOption = (side: string) =>
  new Option(`--${side} <level>`, `how well the ${side} side plays`).choices(BOT_LEVELS).default('normal');

export const duelSubcommand = new Command('duel')
  .description(`play the computer against itself, for at most ${MAX_DUEL_MINUTES} minutes a match`)
  .addOption(seedsOption(1))
  .addOption(firstSeedOption())
  .addOption(mapOption())
  .addOption(levelOption('left'))
  .addOption(levelOption('right'))
  .addOption(new Option('--ignore-field <side>', 'that side leaves its sapper at home').choices(SIDES))
  .addOption(modOption())
  .option('--save <dir>', "write each match's replay into this folder")
  .addOption(jsonOption())
  .action(async (options: DuelOptions) => {
    const { rules, ruleset, mods } = await readContentFromOptions(options);
    const content = { rules, ruleset, modNames: mods.map(({ name }) => name) };
    const matches: DuelResult[] = [];
    for (let at = 0; at < options.seeds; at++) {
      matches.push(play(content, options, options.firstSeed + at));
      if (!options.json && !(await printLine(describe(matches[at])))) return;
    }
    console.log(options.json ? JSON.stringify({ matches }) : summarise(matches, options));
  });

function play(content: GameContent, { left, right, ignoreField, save }: DuelOptions, seed: number) {
  const optionsFor = (side: string) => ({ ignoresField: ignoreField === side || ignoreField === 'both' });
  const botOptions = [optionsFor('left'), optionsFor('right')] as const;
  if (save === undefined) return playBotDuel(content.rules, [left, right], seed, { botOptions });
  withFileErrors(save, 'written', () => mkdirSync(save, { recursive: true }));
  const names = [botDisplayName(left), botDisplayName(right)] as const;
  const options = botDuelMatchOptions(seed);
  const recorder = new ReplayRecorder({ content, options, names, version, startedAtMs: Date.now() });
  const duel = playBotDuel(content.rules, [left, right], seed, { botOptions, onTick: recorder.record });
  // The hash is in the file's name, so that a duel on another map or with other mods overwrites nothing.
  const file = path.join(save, `seed-${seed}-${duel.hash}${REPLAY_EXTENSION}`);
  withFileErrors(file, 'written', () => writeFileSync(file, recorder.toFile()));
  return duel;
}

/** Prints a line. Resolves to false if the reader has closed the output, so that the caller can stop. */
function printLine(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)));
}

function formatTime(ticks: Ticks) {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function describe({ seed, winner, ticks, cause, firstShotTick, hash }: DuelResult) {
  const outcome = cause === null ? 'undecided' : `${winner ? `${winner} wins` : 'a draw'} (${cause})`;
  const firstShot = firstShotTick === null ? 'no shot' : `first shot at ${formatTime(firstShotTick)}`;
  return `Seed ${seed}: ${outcome} at ${formatTime(ticks)}, ${firstShot}, hash ${hash}`;
}

function describeRange(ticks: Ticks[]) {
  if (ticks.length === 0) return 'none';
  const sorted = ticks.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return `median ${formatTime(median)}, from ${formatTime(sorted[0])} to ${formatTime(sorted[sorted.length - 1])}`;
}

function summarise(matches: DuelResult[], { left, right }: DuelOptions) {
  const wins = (side: DuelResult['winner']) => matches.filter(({ winner }) => winner === side).length;
  const causes = matches.flatMap(({ cause }) => cause ?? []);
  const tally = [...new Set(causes)].map(
    (cause) => `${cause} ${causes.filter((each) => each === cause).length}`,
  );
  const total = (name: string, use: 'built' | 'fired') =>
    String(matches.reduce((sum, { weapons }) => sum + weapons[name][use], 0));
  const inField = (kind: FieldEventKind) => matches.reduce((sum, { field }) => sum + field[kind], 0);
  const names = Object.keys(matches[0].weapons);
  const width = Math.max('Weapon'.length, ...names.map((name) => name.length));
  const row = (name: string, built: string, fired: string) =>
    name.padEnd(width) + built.padStart(8) + fired.padStart(14);
  return [
    '',
    `Wins: left (${left}) ${wins('left')}, right (${right}) ${wins('right')}, neither ${wins(null)}`,
    `Length: ${describeRange(matches.map(({ ticks }) => ticks))}`,
    `First shot: ${describeRange(matches.flatMap(({ firstShotTick }) => firstShotTick ?? []))}`,
    `Causes: ${tally.join(', ') || 'none'}`,
    `Field: outposts taken ${inField('outpost-taken')}, rides ${inField('mounted')}, sappers lost ${inField('sapper-lost')}, ` +
      `charges planted ${inField('charge-planted')}, defused ${inField('charge-defused')}`,
    '',
    row('Weapon', 'Built', 'Rounds fired'),
    ...names.map((name) => row(name, total(name, 'built'), total(name, 'fired'))),
  ].join('\n');
}
