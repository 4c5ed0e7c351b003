import type { RollbackGame } from '../game';
import type { JournalOptions } from './journal';
import { decodeCheckpoint, decodeJournalTail, JournalError } from './journal-format';
import type { JournalMatchAndPlayer, JournalTail } from './journal-format';
import { INPUT_DELAY_TICKS, MAX_JOURNAL_TAIL_TICKS, MAX_PREDICTION_TICKS } from './limits';
import { PeerSyncState } from './peer-sync-state';
import { RollbackTimeline, type ConfirmedTickHandler, type RollbackTimelineStart } from './timeline';

export interface SyncStateOptions<Snapshot> extends JournalMatchAndPlayer {
  /** The game, in its state at tick 0. */
  game: RollbackGame<Snapshot>;
  journal?: JournalOptions;
  /** Resuming calls this from the session's constructor. After a desync, unagreed ticks are reported again. */
  onConfirmed?: ConfirmedTickHandler<Snapshot>;
}

/** Starts a new match, or restores the saved journal and runs the game on to the tick that it had reached. */
export function startOrResumeSyncState<Snapshot>(
  options: SyncStateOptions<Snapshot>,
): PeerSyncState<Snapshot> {
  const { game, localPlayer, matchNumber, journal, onConfirmed } = options;
  const saved = journal?.saved;
  const checkpoint = saved?.checkpoint && decodeCheckpoint(options, saved.checkpoint);
  const tail = saved?.tail && decodeJournalTail(options, saved.tail);

  let start: RollbackTimelineStart | undefined;
  if (checkpoint) {
    const snapshot = game.deserialize(checkpoint.state);
    const { agreed, spans } = checkpoint.tail;
    if (!snapshot || spans.some(({ firstTick }) => firstTick > agreed.tick))
      throw new JournalError('damaged');
    game.load(snapshot);
    start = { ...agreed, firstInputTicks: [spans[0].firstTick, spans[1].firstTick] };
  }
  const timeline = new RollbackTimeline(game, onConfirmed, start);
  const sync = new PeerSyncState(timeline, localPlayer, matchNumber, journal?.mac);

  // After a crash, the checkpoint may be newer than the tail.
  for (const record of [checkpoint?.tail, tail]) {
    if (!record || record.spans.some(({ endTick }, player) => endTick < sync.endTicks[player])) continue;
    if (record.spans.some(({ firstTick }, player) => firstTick > sync.endTicks[player]))
      throw new JournalError('incomplete');
    if (!isPlausible(record, options)) throw new JournalError('damaged');
    if (record.agreed.tick >= sync.agreed.tick) sync.restore(record);
  }
  if (!sync.runToPresent()) throw new JournalError('diverged');
  return sync;
}

function isPlausible(
  { spans, agreed, ackedTick }: JournalTail,
  { localPlayer }: JournalMatchAndPlayer,
): boolean {
  const [local, remote] = [spans[localPlayer], spans[1 - localPlayer]];
  const tick = local.endTick - INPUT_DELAY_TICKS;
  return (
    spans.every(({ firstTick, endTick }) => endTick - firstTick <= 2 * MAX_JOURNAL_TAIL_TICKS) &&
    Math.abs(local.endTick - remote.endTick) <= MAX_PREDICTION_TICKS + INPUT_DELAY_TICKS &&
    agreed.tick <= Math.min(tick, remote.endTick) &&
    ackedTick <= local.endTick &&
    local.endTick - ackedTick <= 3 * MAX_PREDICTION_TICKS
  );
}
