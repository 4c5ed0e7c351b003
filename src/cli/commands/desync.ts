import { Command, Option } from 'commander';
import { DesyncTest, type DesyncTestOptions } from '../../match/desync-test/desync-test';
import { formatCount } from '../../match/format-count';
import { readContentFromOptions, type ContentCliOptions } from '../content-files';
import { EXIT_CODES, firstSeedOption, integerParser, jsonOption, mapOption, MAX_CLI_TICKS } from '../options';
import { modOption, numberParser, seedsOption } from '../options';

interface DesyncOptions extends ContentCliOptions, Omit<DesyncTestOptions, 'network'> {
  rtt: number;
  jitter: number;
  loss: number;
  burst?: number;
  json?: boolean;
}

const FAULTS_HELP = 'add cuts, stalls, clock drift, reloads, crashes and flipped bits';
const MORE_HELP = `
Random commands drive the matches with odd seeds, and the computer player the rest.
A minute is too short to reach the last tier, so two pairs of seeds in three get a
head start on top of the map and mods: deep stocks, quick devices, tough reactors.
In half of those the fight goes on when a reactor is lost.`;

export const desyncSubcommand = new Command('desync')
  .description('play rollback sessions over a simulated network, and check every confirmed tick')
  .addOption(seedsOption(6))
  .addOption(firstSeedOption())
  .option('--ticks <n>', 'how many ticks of 1/60 s each match lasts', integerParser(1, MAX_CLI_TICKS), 3600)
  .option('--rtt <ms>', 'the round trip', numberParser(0, 10_000), 250)
  .option('--jitter <ms>', 'how much shorter or longer each one-way trip may be', numberParser(0, 5000), 40)
  .option('--loss <percent>', 'the share of packets lost, in each direction', numberParser(0, 100), 10)
  .option('--burst <packets>', 'lose packets in bursts of this average length', numberParser(1, 1000))
  .addOption(new Option('--mishaps', FAULTS_HELP).conflicts('inject'))
  .addOption(mapOption())
  .addOption(modOption())
  .option('--inject', 'corrupt one live value on one side of each match, to show the detector at work')
  .addOption(jsonOption())
  .addHelpText('after', MORE_HELP)
  .action(async (options: DesyncOptions) => {
    const { rtt, jitter, loss, burst } = options;
    const network = { rttMs: rtt, jitterMs: jitter, lossPercent: loss, burstPackets: burst };
    const test = new DesyncTest((await readContentFromOptions(options)).rules, { ...options, network }).run();
    const { totals, desyncs, cutOff, violations } = test;
    console.log(options.json ? JSON.stringify(toJson(test)) : summarise(test));
    if (cutOff.length > 0) {
      console.error(
        `The connection was lost in ${cutOff.length} of ${formatCount(totals.matches, 'match', 'matches')}, first with seed ` +
          `${cutOff[0].seed} at tick ${cutOff[0].tick}: too little got through. Lower --loss or --rtt.`,
      );
    }
    if (desyncs.length + cutOff.length + violations.length > 0 || options.inject)
      process.exitCode = EXIT_CODES.failed;
  });

function toJson({ totals, desyncs, injections, cutOff, violations, faults, coverage }: DesyncTest) {
  const { commands, weapons, damage } = coverage;
  return {
    ...totals,
    desyncs,
    injections,
    cutOff,
    offences: violations,
    mishaps: faults,
    commands,
    weapons,
    damage,
  };
}

function summarise(test: DesyncTest) {
  const { matches, ticksCompared, ticksInPlay, rollbacks, deepestRollback, stalledTicks } = test.totals;
  const { commands, weapons, damage, unexercised } = test.coverage;
  const stalledPercent = (100 * stalledTicks) / Math.max(2 * ticksCompared + stalledTicks, 1);
  return [
    `Matches: ${matches}`,
    `Ticks compared on both sides: ${ticksCompared}, ${ticksInPlay} of them before a result`,
    `Rollbacks: ${rollbacks}, the deepest ${formatCount(deepestRollback, 'tick')}`,
    `Stalled ticks: ${stalledTicks} (${stalledPercent.toFixed(2)}%)`,
    `Payload: at most ${formatCount(test.totals.mostBytesPerSecond, 'byte')} a second each way`,
    ...describeFaults(test),
    '',
    tableRow('Command', 'carried out', 'refused'),
    ...Object.entries(commands).map(([kind, { carriedOut, refused }]) => tableRow(kind, carriedOut, refused)),
    '',
    tableRow('Weapon', 'rounds'),
    ...Object.entries(weapons).map(([name, rounds]) => tableRow(name, rounds)),
    '',
    `Struts lost: ${damage.strutsLost}, set alight: ${damage.ignitions}. ` +
      `Devices lost: ${damage.devicesLost}. Shots downed: ${damage.shotsDowned}.`,
    ...(unexercised.length > 0 ? [`Never exercised: ${unexercised.join(', ')}`] : []),
    '',
    ...test.desyncs.flatMap(describeDesync),
    ...test.injections.map(describeInjection),
    ...test.violations.map(
      ({ seed, offence, tick }) => `Seed ${seed}: ${offence.replace('-', ' ')} at tick ${tick}`,
    ),
    conclusionOf(test),
  ].join('\n');
}

function describeFaults({ faults, totals }: DesyncTest) {
  const rows = Object.entries(faults).map(([kind, count]) => tableRow(kind, count));
  if (rows.length === 0) return [];
  return [
    '',
    tableRow('Mishap', 'times'),
    ...rows.toSorted(),
    `Desyncs recovered from: ${totals.recoveries}`,
  ];
}

function tableRow(name: string, ...cells: (string | number)[]) {
  return name.padEnd(16) + cells.map((cell) => String(cell).padStart(12)).join('');
}

function describeDesync({ seed, tick, caughtBy, between, differences }: DesyncTest['desyncs'][number]) {
  return [
    `Seed ${seed}: desync at tick ${tick}, caught by the ${caughtBy}`,
    ...differences.map(
      ({ field, row, ours, theirs, differingRows }) =>
        `  ${field}[${row}]: ${between[0]} ${ours}, ${between[1]} ${theirs}` +
        (differingRows > 1 ? ` (${differingRows} rows differ)` : ''),
    ),
  ];
}

function describeInjection({ seed, side, tick, field, row, caught }: DesyncTest['injections'][number]) {
  if (field === undefined) return `Seed ${seed}: never reached tick ${tick}, so nothing was corrupted`;
  return `Seed ${seed}: corrupted ${field}[${row}] on the ${side} at tick ${tick}: ${caught ? 'caught' : 'MISSED'}`;
}

function conclusionOf({ totals, desyncs, injections, cutOff, violations }: DesyncTest) {
  const matches = formatCount(totals.matches, 'match', 'matches');
  if (injections.length > 0) {
    const caught = injections.filter((injection) => injection.caught).length;
    const all = formatCount(injections.length, 'corruption at its tick', 'corruptions at their tick');
    return `The sessions caught ${caught} of ${all}, with the field named.`;
  }
  if (violations.length > 0) return `The sessions went wrong in ${violations.length} of ${matches}.`;
  if (desyncs.length === 0) return cutOff.length === 0 ? 'No desync.' : 'The test is incomplete.';
  return (
    `${desyncs.length} of ${matches} desynced. ` +
    `To repeat one, keep the other options and give --first-seed ${desyncs[0].seed} --seeds 1.`
  );
}
