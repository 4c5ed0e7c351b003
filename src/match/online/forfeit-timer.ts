// Whose absence has stalled a match, as far as one page can tell. docs/lobby.md, "How a match ends", has the reasoning.
import * as v from 'valibot';
import type { Clock } from '../../../net';
import { TICKS_PER_SECOND } from '../../fixed';

export const CLAIM_WIN_AFTER_MS = 120_000;

/** A player whose own page was closed has no win to wait for, and may end the match this soon. */
const END_AFTER_MS = 15_000;

/** A page counts as absent after half of a claim's wait, so that a true claim cannot find both players present. */
const ABSENT_AFTER_MS = CLAIM_WIN_AFTER_MS / 2;

/** The two pages do not notice an absence at quite the same moment. */
const NOTICE_MARGIN_MS = 15_000;

/** Each tick played takes this off the timers. If it reset them, a tick a minute would put a claim off for ever. */
const CREDIT_MS_PER_TICK = 5000 / TICKS_PER_SECOND;

/** The timers stop here, so that however long the wait was, 2 s of play take the claim away again. */
const MAX_COUNTED_MS = CLAIM_WIN_AFTER_MS + 10_000;

/** A longer gap between updates means that this page was closed, asleep or frozen. */
const MAX_UPDATE_GAP_MS = 1000;

/**
 * Where a page was during a stall. `present`: it can show that the fault was the opponent's. `unknown`: nobody
 * can show whose it was. `offline`: the opponent may be able to show that it was ours. `closed`: it was ours.
 */
export const ATTENDANCE_STATES = ['present', 'unknown', 'offline', 'closed'] as const;
type Attendance = (typeof ATTENDANCE_STATES)[number];

/** An open page's attendance as the lobby's server shows it. Of two pages that are cut off, at most one is present. */
export type AttendanceSeenByServer = Exclude<Attendance, 'closed'>;

/** How long this page was absent, in ms. Each kind includes the worse kinds after it. It is stored across reloads. */
export const AbsenceTimesSchema = v.object({
  unknown: v.number(),
  offline: v.number(),
  closed: v.number(),
  /** Wall-clock time. */
  updatedAtMs: v.number(),
});
type AbsenceTimes = v.InferOutput<typeof AbsenceTimesSchema>;

export function initialAbsenceTimes(nowMs: number): AbsenceTimes {
  return { unknown: 0, offline: 0, closed: 0, updatedAtMs: nowMs };
}

const ABSENCES = ['unknown', 'offline', 'closed'] as const;

/** Times a stalled match, to tell when we may claim the win, and whether the opponent may. */
export class ForfeitTimer {
  private stalledMs = 0;
  /** The part of the stall during which we were present. */
  private witnessedMs = 0;
  private updatedAtMs: number;

  constructor(
    private readonly absenceMs: AbsenceTimes,
    private readonly clocks: { readonly clock: Clock; readonly wallClock: Clock },
  ) {
    this.updatedAtMs = clocks.clock();
  }

  get claimInMs(): number {
    return Math.max(0, (this.attendance === 'closed' ? END_AFTER_MS : CLAIM_WIN_AFTER_MS) - this.stalledMs);
  }

  get attendance(): Attendance {
    this.countTimeClosed();
    return ABSENCES.findLast((kind) => this.absenceMs[kind] >= ABSENT_AFTER_MS) ?? 'present';
  }

  /** Whether the opponent's page must have counted itself absent, and so can have no claim of its own. */
  get isOpponentProvedAbsent(): boolean {
    return this.attendance === 'present' && this.witnessedMs >= ABSENT_AFTER_MS + NOTICE_MARGIN_MS;
  }

  /** `playedTicks` are the ticks agreed since the last update. */
  update(waitedMs: number, playedTicks: number, attendance: AttendanceSeenByServer): void {
    const nowMs = this.clocks.clock();
    const elapsedMs = Math.min(nowMs - this.updatedAtMs, MAX_UPDATE_GAP_MS);
    this.updatedAtMs = nowMs;
    const waitMs = Math.min(elapsedMs, waitedMs);
    const creditMs = playedTicks * CREDIT_MS_PER_TICK;
    this.stalledMs = clampToTimer(this.stalledMs + waitMs - creditMs);
    this.witnessedMs = clampToTimer(this.witnessedMs + (attendance === 'present' ? waitMs : 0) - creditMs);
    this.countTimeClosed();
    this.absenceMs.updatedAtMs = this.clocks.wallClock();
    this.count(attendance, elapsedMs);
    this.count('closed', -creditMs);
  }

  /** Counts a long gap as time closed. Also called between updates, as a message may be the first thing that wakes a page. */
  private countTimeClosed(): void {
    const gapMs = this.clocks.wallClock() - this.absenceMs.updatedAtMs;
    if (gapMs <= MAX_UPDATE_GAP_MS) return;
    this.absenceMs.updatedAtMs += gapMs;
    this.count('closed', gapMs);
  }

  private count(attendance: Attendance, ms: number): void {
    for (const kind of ABSENCES.slice(0, ATTENDANCE_STATES.indexOf(attendance)))
      this.absenceMs[kind] = clampToTimer(this.absenceMs[kind] + ms);
  }
}

function clampToTimer(ms: number): number {
  return Math.min(Math.max(ms, 0), MAX_COUNTED_MS);
}
