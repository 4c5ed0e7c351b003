import { clamp, TICKS_PER_SECOND } from '../../fixed';
import type { ReplaySession } from '../../match/replay/replay-session';
import { isSpectatorAction, KEY_BINDINGS, boundKeyCode } from '../../scenes/input/bindings';
import { nameOfKey } from '../../scenes/input/key-names';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Keys that would be lost in the hint's own punctuation. */
const SPELT_OUT: Partial<Record<string, string>> = { ',': 'comma', '.': 'full stop', ':': 'colon' };

/** Pauses or resumes a replay. A replay that has ended plays again from the start. */
export function toggleReplayPause(session: ReplaySession): void {
  session.isPaused = !session.isPaused && !session.isAtEnd;
  if (session.isAtEnd) session.seek(0);
}

type ViewerAction = (session: ReplaySession) => void;

export const skipReplayBy = (seconds: number) => (session: ReplaySession) =>
  session.seek(session.position + seconds * TICKS_PER_SECOND);

const stepBy = (ticks: number) => (session: ReplaySession) => {
  session.isPaused = true;
  session.seek(session.position + ticks);
};

const shiftSpeed = (places: number) => (session: ReplaySession) => {
  session.speed =
    REPLAY_SPEEDS[clamp(REPLAY_SPEEDS.indexOf(session.speed) + places, 0, REPLAY_SPEEDS.length - 1)];
};

/** What each group of keys is for, and each key's action by its usual position (`KeyboardEvent.code`). */
const VIEWER_KEYS: [meaning: string, actions: Record<string, ViewerAction>][] = [
  ['pause', { Space: toggleReplayPause }],
  ['10 s', { KeyA: skipReplayBy(-10), KeyD: skipReplayBy(10) }],
  ['one frame', { Comma: stepBy(-1), Period: stepBy(1) }],
  ['speed', { KeyW: shiftSpeed(1), KeyS: shiftSpeed(-1) }],
  ['start', { Home: (session) => session.seek(0) }],
  ['end', { End: (session) => session.seek(Infinity) }],
];

/** The key to use for `usualKey`. If the player has bound that to a camera or sound action, it is the action's old key. */
function keyFor(usualKey: string): string {
  const binding = KEY_BINDINGS.find(
    ({ action }) => isSpectatorAction(action) && boundKeyCode(action) === usualKey,
  );
  return binding ? keyFor(binding.defaultKey) : usualKey;
}

export function replayActionForKey(position: string): ViewerAction | undefined {
  const actions = VIEWER_KEYS.flatMap(([, group]) => Object.entries(group));
  return actions.find(([usualKey]) => keyFor(usualKey) === position)?.[1];
}

export function describeReplayKeys(): string {
  const lines = VIEWER_KEYS.map(([meaning, group]) => {
    const names = Object.keys(group).map((usualKey) => nameOfKey(keyFor(usualKey)));
    return `${names.map((name) => SPELT_OUT[name] ?? name).join(', ')}: ${meaning}`;
  });
  return [...lines, 'Drag, wheel: look'].join(' · ');
}
