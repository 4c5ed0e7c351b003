import type { Random } from '../../src/fixed/random';
import { PLAYERS, type Player } from '../game';

/** Each kind, and the longest that it lasts. A cut of over 8 s costs the link. */
const LONGEST_MS = {
  cut: 12_000,
  'one-way cut': 12_000,
  /** The network holds everything back, and then delivers it at once. */
  stall: 3000,
  freeze: 5000,
  pause: 5000,
  reload: 3000,
  'reload of both': 3000,
  /** A reload that loses the end of the journal. */
  crash: 3000,
  glitch: 1,
  'late start': 10_000,
};

export type MishapKind = keyof typeof LONGEST_MS;
export const MISHAP_KINDS = Object.keys(LONGEST_MS) as MishapKind[];

export interface Mishap {
  readonly kind: MishapKind;
  readonly player: Player;
  readonly atMs: number;
  readonly durationMs: number;
}

const MID_MATCH_KINDS = MISHAP_KINDS.filter((kind) => kind !== 'late start');
const LONGEST_CALM_MS = 20_000;
const CLOSE_BEHIND_MS = 800;
/** A restart can make one glitch cost two recoveries. */
const MOST_GLITCHES = 4;

/** Soonest first. Half come close behind another, to strike while it lasts or is being recovered from. */
export function planMishaps(random: Random, matchMs: number): Mishap[] {
  const plan: Mishap[] = [];
  const add = (kind: MishapKind, atMs: number) =>
    plan.push({ kind, atMs, player: random.pick(PLAYERS), durationMs: random.below(LONGEST_MS[kind]) });
  if (random.chance(50)) add('late start', 0);
  let glitches = 0;
  for (let atMs = 0; atMs < matchMs;) {
    const kind = random.pick(MID_MATCH_KINDS);
    const sinceMs = random.pick([0, plan.at(-1)?.durationMs ?? 0]);
    atMs += random.chance(50) ? sinceMs + random.below(CLOSE_BEHIND_MS) : random.below(LONGEST_CALM_MS);
    if (kind !== 'glitch' || ++glitches <= MOST_GLITCHES) add(kind, atMs);
  }
  return plan;
}
