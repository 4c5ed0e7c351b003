// A player's record of an online match, its journal's MAC, and the status message that keeps both records in step.
import { blake2s } from '@noble/hashes/blake2.js';
import * as v from 'valibot';
import type { MacFunction, PeerLink } from '../../../net';
import { otherPlayer, type Player } from '../../sim';
import { decodeJson, encodeJson } from '../json-message';
import type { DeclaredEnding } from '../match';
import { MatchEndReportSchema, endingFromReports } from './end-report';
import { AbsenceTimesSchema, initialAbsenceTimes } from './forfeit-timer';
import { NonNegativeInt32Schema, MatchStartInfoSchema, PlayerIndexSchema } from './message-schemas';
import type { MatchStartInfo } from './message-schemas';

export const PAUSES_PER_MATCH = 3;
export const MAX_PAUSE_MS = 120_000;

const PauseCountSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(PAUSES_PER_MATCH));

/** One player's pauses. Each page counts and times both players' pauses, so neither can take too many. */
const PausesSchema = v.object({ taken: PauseCountSchema, endMs: v.number() });

/** Starts the pause of that number, unless it has been taken already or is one too many. */
export function beginPause(pauses: v.InferOutput<typeof PausesSchema>, number: number, nowMs: number): void {
  if (number <= pauses.taken || number > PAUSES_PER_MATCH) return;
  pauses.taken = number;
  pauses.endMs = nowMs + MAX_PAUSE_MS;
}

/** What a player must remember of a match, besides the session's journal, to come back to it and to end it. */
export const OnlineMatchRecordSchema = v.object({
  ticket: MatchStartInfoSchema,
  /** Which player we are. */
  side: PlayerIndexSchema,
  pauses: v.tuple([PausesSchema, PausesSchema]),
  /** The key of the journal's MAC. It is never sent. */
  sealKey: v.string(),
  absenceMs: v.optional(AbsenceTimesSchema, () => initialAbsenceTimes(0)),
  /** The opponent's page said that it was closing, and has not been back. */
  hasHeardGoodbye: v.optional(v.boolean()),
  hasSurrendered: v.optional(v.boolean()),
  /** Once we have made our report, the match is over. */
  ourReport: v.optional(MatchEndReportSchema),
  theirReport: v.optional(MatchEndReportSchema),
});
export type OnlineMatchRecord = v.InferOutput<typeof OnlineMatchRecordSchema>;

export function newOnlineMatchRecord(
  ticket: MatchStartInfo,
  player: Player,
  sealKey: string,
  nowMs: number,
): OnlineMatchRecord {
  const noPauses = () => ({ taken: 0, endMs: 0 });
  const absenceMs = initialAbsenceTimes(nowMs);
  return { ticket, side: player, pauses: [noPauses(), noPauses()], sealKey, absenceMs };
}

/** Undefined while the match goes on, and null if the world's result stands. */
export function recordedEnding(record: OnlineMatchRecord): DeclaredEnding | null | undefined {
  return record.ourReport && endingFromReports(record.side, record.ourReport, record.theirReport);
}

/** A player's pauses and end report. The status is sent whole, so repeating it is harmless. */
const PlayerStatusSchema = v.object({
  offer: NonNegativeInt32Schema,
  pausesTaken: PauseCountSchema,
  isPausing: v.boolean(),
  report: v.optional(MatchEndReportSchema),
});

export function sendMatchStatusToPeer(
  link: PeerLink | undefined,
  record: OnlineMatchRecord,
  nowMs: number,
): void {
  const { taken, endMs } = record.pauses[record.side];
  const { offer } = record.ticket.terms;
  const status = { offer, pausesTaken: taken, isPausing: endMs > nowMs, report: record.ourReport };
  link?.sendMessage('status', encodeJson(status));
}

/** Copies the opponent's status into the record, if it is about that match. The first report stands. */
export function recordOpponentStatus(record: OnlineMatchRecord, bytes: Uint8Array, nowMs: number): void {
  const status = decodeJson(PlayerStatusSchema, bytes);
  if (status?.offer !== record.ticket.terms.offer) return;
  const theirs = record.pauses[otherPlayer(record.side)];
  beginPause(theirs, status.pausesTaken, nowMs);
  if (!status.isPausing) theirs.endMs = 0;
  record.theirReport ??= status.report;
}

/** Makes a journal's MAC function. The key is 16 to 32 random bytes, which are stored with the match and never sent. */
export function createJournalMac(key: Uint8Array): MacFunction {
  return (bytes) => new DataView(blake2s(bytes, { key, dkLen: 4 }).buffer).getUint32(0);
}
