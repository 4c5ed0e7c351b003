// Stored matches; see docs/replays.md.
export { decodeReplay, encodeReplay, REPLAY_EXTENSION, checkReplaySize } from './file';
export type { Replay } from './file';
export type { ReplayHeader, OfflineSeats } from './header';
export { tryDecodeKeyframe, encodeKeyframe } from './keyframe';
export { KEYFRAME_TICKS, MAX_REPLAY_KEYFRAME_BYTES } from './limits';
export { ReplayRecorder } from './recorder';
export { ReplayError } from './replay-error';
