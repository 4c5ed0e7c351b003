import { clamp, TICKS_PER_SECOND } from '../../fixed';
import type { ReplaySession } from '../../match/replay/replay-session';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export const KEYS_HINT =
  'Space: pause · A, D: 10 s · comma, full stop: one tick · W, S: speed · Home, End · Drag, wheel: look';

/** At the end it plays again from the start. */
export function togglePause(session: ReplaySession): void {
  session.isPaused = !session.isPaused && !session.isAtEnd;
  if (session.isAtEnd) session.seek(0);
}

export function stepBy(session: ReplaySession, seconds: number): void {
  session.seek(session.position + seconds * TICKS_PER_SECOND);
}

function stepTick(session: ReplaySession, ticks: number): void {
  session.isPaused = true;
  session.seek(session.position + ticks);
}

function shiftSpeed(session: ReplaySession, places: number): void {
  session.speed = SPEEDS[clamp(SPEEDS.indexOf(session.speed) + places, 0, SPEEDS.length - 1)];
}

/** By position (`KeyboardEvent.code`). None of them is one of the camera's. */
export const VIEWER_KEYS: Partial<Record<string, (session: ReplaySession) => void>> = {
  Space: togglePause,
  KeyA: (session) => stepBy(session, -10),
  KeyD: (session) => stepBy(session, 10),
  Comma: (session) => stepTick(session, -1),
  Period: (session) => stepTick(session, 1),
  KeyS: (session) => shiftSpeed(session, -1),
  KeyW: (session) => shiftSpeed(session, 1),
  Home: (session) => session.seek(0),
  End: (session) => session.seek(Infinity),
};
