import type { Game } from '../game';
import type { JournalOptions } from './journal';
import { decodeCheckpoint, decodeTail, JournalError, type Owner, type Tail } from './journal-format';
import { Ledger } from './ledger';
import { INPUT_DELAY_TICKS, MAX_TAIL_TICKS, WINDOW_TICKS } from './limits';
import type { ConfirmedHandler } from './session';
import { Timeline, type Start } from './timeline';

interface LedgerOptions<Snapshot> extends Owner {
  game: Game<Snapshot>;
  journal?: JournalOptions;
  onConfirmed?: ConfirmedHandler<Snapshot>;
}

/** A new ledger, or the saved one with its game run on to where it was. */
export function openLedger<Snapshot>(options: LedgerOptions<Snapshot>): Ledger<Snapshot> {
  const { game, localPlayer, match, journal, onConfirmed } = options;
  const saved = journal?.saved;
  const checkpoint = saved?.checkpoint && decodeCheckpoint(options, saved.checkpoint);
  const tail = saved?.tail && decodeTail(options, saved.tail);

  let start: Start | undefined;
  if (checkpoint) {
    const snapshot = game.deserialize(checkpoint.state);
    const { agreed, spans } = checkpoint.tail;
    if (!snapshot || spans.some(({ firstTick }) => firstTick > agreed.tick))
      throw new JournalError('damaged');
    game.load(snapshot);
    start = { ...agreed, firstInputTicks: [spans[0].firstTick, spans[1].firstTick] };
  }
  const ledger = new Ledger(new Timeline(game, onConfirmed, start), localPlayer, match, journal?.seal);

  // After a crash, the checkpoint may be the newer of the two.
  for (const each of [checkpoint?.tail, tail]) {
    if (!each || each.spans.some(({ endTick }, player) => endTick < ledger.endTicks[player])) continue;
    if (each.spans.some(({ firstTick }, player) => firstTick > ledger.endTicks[player])) {
      throw new JournalError('incomplete');
    }
    if (!isPossible(each, options)) throw new JournalError('damaged');
    if (each.agreed.tick >= ledger.agreed.tick) ledger.restore(each);
  }
  if (!ledger.runToPresent()) throw new JournalError('diverged');
  return ledger;
}

function isPossible({ spans, agreed, ackedTick }: Tail, { localPlayer }: Owner): boolean {
  const [local, remote] = [spans[localPlayer], spans[1 - localPlayer]];
  const tick = local.endTick - INPUT_DELAY_TICKS;
  return (
    spans.every(({ firstTick, endTick }) => endTick - firstTick <= 2 * MAX_TAIL_TICKS) &&
    Math.abs(local.endTick - remote.endTick) <= WINDOW_TICKS + INPUT_DELAY_TICKS &&
    agreed.tick <= Math.min(tick, remote.endTick) &&
    ackedTick <= local.endTick &&
    local.endTick - ackedTick <= 3 * WINDOW_TICKS
  );
}
