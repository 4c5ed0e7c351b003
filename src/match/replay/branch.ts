import type { Ticks } from '../../fixed';
import { SiegeGame } from '../siege-game';
import type { Replay } from './file';
import type { Header } from './header';
import { Playback } from './playback';
import { Recorder } from './recorder';

/** A recorder that holds a replay up to `tick`, and is ready to record new play from there. */
export function branchAt(replay: Replay, tick: Ticks, header: Header): Recorder {
  const segments = replay.segments.filter(({ endTick }) => endTick <= tick);
  const recorder = new Recorder(header, { segments });
  const playback = new Playback(replay, new SiegeGame(header.content.rules));
  playback.seek(recorder.lastTick);
  playback.onTick = recorder.record;
  playback.seek(tick);
  return recorder;
}
