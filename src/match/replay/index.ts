// Stored matches; see docs/replays.md.
export { decodeReplay, encodeReplay, FILE_EXTENSION, refuseOversizedFile } from './file';
export type { Replay } from './file';
export type { Header, Seats } from './header';
export { decodeKeyframe, encodeKeyframe } from './keyframe';
export { KEYFRAME_TICKS, MAX_KEYFRAME_BYTES } from './limits';
export { Recorder } from './recorder';
export { ReplayError } from './replay-error';
