import type { SeededRandom } from '../../src/fixed/random';
import { PLAYER_INDICES, type PlayerIndex } from '../game';

/** The longest duration of each kind of fault. A cut of over 8 s ends the link. */
const MAX_DURATION_MS = {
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

export type SimulatedNetplayFaultKind = keyof typeof MAX_DURATION_MS;
export const SIMULATED_NETPLAY_FAULT_KINDS = Object.keys(MAX_DURATION_MS) as SimulatedNetplayFaultKind[];

export interface SimulatedFault {
  readonly kind: SimulatedNetplayFaultKind;
  readonly player: PlayerIndex;
  readonly atMs: number;
  readonly durationMs: number;
}

const MID_MATCH_KINDS = SIMULATED_NETPLAY_FAULT_KINDS.filter((kind) => kind !== 'late start');
const MAX_GAP_MS = 20_000;
const MAX_CLOSE_GAP_MS = 800;
/** Glitches are limited because, with a restart, one can use up two desync recoveries. */
const MAX_GLITCHES = 4;

/** Plans a match's faults, in time order. Half closely follow another, to hit during it or its recovery. */
export function planSimulatedFaults(random: SeededRandom, matchMs: number): SimulatedFault[] {
  const plan: SimulatedFault[] = [];
  function add(kind: SimulatedNetplayFaultKind, atMs: number): void {
    const player = random.pick(PLAYER_INDICES);
    plan.push({ kind, atMs, player, durationMs: random.below(MAX_DURATION_MS[kind]) });
  }
  if (random.chance(50)) add('late start', 0);
  let glitches = 0;
  for (let atMs = 0; atMs < matchMs;) {
    const kind = random.pick(MID_MATCH_KINDS);
    const offsetMs = random.pick([0, plan.at(-1)?.durationMs ?? 0]);
    atMs += random.chance(50) ? offsetMs + random.below(MAX_CLOSE_GAP_MS) : random.below(MAX_GAP_MS);
    if (kind !== 'glitch' || ++glitches <= MAX_GLITCHES) add(kind, atMs);
  }
  return plan;
}
