import type { Ticks } from '../../fixed';
import type { Rules } from '../../sim';
import { readKeyframe, type Keyframe } from './keyframe';
import { decodeMoves, type Move } from './moves';
import { readingPart, ReplayError } from './replay-error';

/**
 * Up to 10 s of a match, still packed: the moves that led to `endTick`, and the state there. A recording's
 * first segment has no moves, and neither has one that follows a stretch that was not recorded.
 */
export interface Segment {
  readonly endTick: Ticks;
  readonly tickCount: Ticks;
  readonly moves: Uint8Array;
  readonly keyframe: Uint8Array;
}

export function startOf({ endTick, tickCount }: Segment): Ticks {
  return endTick - tickCount;
}

export function movesOf(segment: Segment): Move[] {
  const part = `The stretch from tick ${startOf(segment)} to tick ${segment.endTick}`;
  return readingPart(part, () => decodeMoves(segment.moves, segment.tickCount));
}

export function keyframeOf({ keyframe: bytes, endTick }: Segment, rules: Rules): Keyframe {
  return readingPart(`The keyframe at tick ${endTick}`, () => {
    const keyframe = readKeyframe(bytes, rules);
    if (keyframe.tick !== endTick) throw new ReplayError(`it shows tick ${keyframe.tick}`);
    return keyframe;
  });
}
