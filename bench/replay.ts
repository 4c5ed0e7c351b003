// What a stored match costs, in processor time: node dist/bench/replay.js FILE
import { readFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '../src/fixed';
import { decodeReplay, encodeKeyframe, Recorder } from '../src/match/replay';
import { Playback } from '../src/match/replay/playback';
import { SiegeGame } from '../src/match/siege-game';
import { saveWorld } from '../src/sim';
import { median } from './timing';

function processorMsOf(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function report(what: string, times: number[]): void {
  console.log(`${what}: median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`);
}

const bytes = readFileSync(process.argv[2]);
const reopen = () => {
  const stored = decodeReplay(bytes);
  return new Recorder(stored.header, stored);
};
console.log(`Open, cold: ${processorMsOf(reopen).toFixed(0)} ms`);

const replay = decodeReplay(bytes);
const game = new SiegeGame(replay.header.content.rules);
const playback = new Playback(replay, game);
const minutes = playback.lastTick / TICKS_PER_SECOND / 60;
console.log(`${minutes.toFixed(1)} minutes, ${(bytes.length / minutes / 1e5).toFixed(2)} MB for each 10`);

const [seeks, keyframes]: number[][] = [[], []];
// Backwards, and to the tick before each keyframe: every seek then runs the most ticks that one can.
for (const { endTick } of replay.segments.slice(1).toReversed()) {
  seeks.push(processorMsOf(() => playback.seek(endTick - 1)));
  keyframes.push(processorMsOf(() => encodeKeyframe(saveWorld(game.world))));
}
console.log(`The first seek, cold: ${seeks[0].toFixed(0)} ms`);
report('The other seeks', seeks.slice(1));
report('Taking a keyframe', keyframes);
