import { utf8ToBytes } from '@noble/hashes/utils';
import * as v from 'valibot';
import { RollbackSession, type Clock, type JournalStore, type Link } from '../../net';
import { TICKS_PER_SECOND } from '../fixed';
import { LEFT, opponentOf, RIGHT, SIDES, type Result, type Side, type Snapshot } from '../sim';
import { explainDesync } from './desync-report';
import type { GameContent } from './game-content';
import { decodeJson, encodeJson } from './json-message';
import { counter, TicketSchema, type Ticket } from './lobby/state';
import { Match, pastStatesOf, type Ending, type PastState } from './match';
import { beginPause, noPauses, pauseCount, PAUSES_PER_MATCH, PausesSchema } from './pauses';
import { Recorder } from './replay';
import { sealWith } from './seal';
import { toMatchOptions } from './setup';

export const CLAIM_AFTER_MS = 120_000;

/** Play wears a hold-up down, but not at once, or a tick a minute would put a claim off for ever. */
const FORGIVEN_PER_MS_PLAYED = 5;

/** Any longer, and it is this page that was away. */
const LONGEST_UPDATE_MS = 1000;

/** The two sides do not notice a hold-up at quite the same moment. */
const BELIEVE_CLAIM_AFTER_MS = CLAIM_AFTER_MS - 15_000;

/** More than the opponent can run ahead of the last hash that they have had from us. */
const SETTLING_TICKS = 2 * TICKS_PER_SECOND;

/** What a player must remember of a match, besides the session's journal, to come back to it. */
export const PlayNotesSchema = v.object({
  ticket: TicketSchema,
  side: v.picklist([LEFT, RIGHT]),
  pauses: v.tuple([PausesSchema, PausesSchema]),
  hasClaimed: v.boolean(),
  /** Never sent. */
  sealKey: v.string(),
  /** When the two sides last agreed on a new tick, or on a pause. */
  movedAtMs: v.number(),
});
export type PlayNotes = v.InferOutput<typeof PlayNotesSchema>;

export function newPlayNotes(ticket: Ticket, side: Side, { makeToken, wallClock }: OnlineOptions): PlayNotes {
  return {
    ticket,
    side,
    pauses: [noPauses(), noPauses()],
    hasClaimed: false,
    sealKey: makeToken(),
    movedAtMs: wallClock(),
  };
}

/** What a player says about a match besides their commands. It is sent whole, so repeating it is harmless. */
const Stance = v.object({
  offer: counter,
  pausesTaken: pauseCount,
  isPausing: v.boolean(),
  hasClaimed: v.boolean(),
});

/** What an earlier page left of a match. */
export interface KeptMatch {
  readonly checkpoint?: Uint8Array;
  readonly tail?: Uint8Array;
  readonly recorder?: Recorder;
}

export interface OnlineOptions {
  readonly version: string;
  readonly clock: Clock;
  /** Milliseconds that go on counting while the page is closed or asleep. */
  readonly wallClock: () => number;
  /** 128 unguessable bits in hex. */
  readonly makeToken: () => string;
  readonly store: { keepMatch(offer: number, recorder: Recorder): JournalStore };
}

/** A match against another page. It outlives any one link to them, and any one page of ours. */
export class OnlineMatch extends Match {
  readonly session: RollbackSession<Snapshot>;
  readonly recorder: Recorder;
  private link: Link | undefined;
  private lastAgreedTick: number;
  private heldUpMs = 0;
  private updatedAtMs: number;

  /** Throws a JournalError if what was kept is damaged. */
  constructor(
    content: GameContent,
    readonly notes: PlayNotes,
    private readonly options: OnlineOptions,
    kept?: KeptMatch,
  ) {
    const { terms, seed, names } = notes.ticket;
    const matchOptions = toMatchOptions(terms.setup, seed);
    super(content.rules, matchOptions, notes.side);
    const { version, clock, wallClock, store } = options;
    this.names = names;
    this.recorder =
      kept?.recorder ??
      new Recorder({ content, options: matchOptions, names, version, startedAtMs: wallClock() });
    this.session = new RollbackSession({
      game: this.game,
      localPlayer: notes.side,
      clock,
      match: terms.offer,
      journal: {
        store: store.keepMatch(terms.offer, this.recorder),
        saved: kept,
        seal: sealWith(utf8ToBytes(notes.sealKey)),
      },
      onConfirmed: this.recorder.record,
      onDesync: (desync) => (this.desync = explainDesync(desync)),
    });
    this.lastAgreedTick = this.session.stats.agreedTick;
    this.updatedAtMs = clock();
    if (notes.hasClaimed) this.end({ winner: this.side, reason: 'claimed' });
  }

  get offer(): number {
    return this.notes.ticket.terms.offer;
  }

  get keyframes(): PastState[] {
    return pastStatesOf(this.recorder.toReplay());
  }

  /** Only once both sides have agreed on it, as a desync may undo a confirmed tick; or once one has gone. */
  override get result(): Result | undefined {
    const result = super.result;
    return result && (result.tick <= this.session.stats.agreedTick || this.ending?.reason === 'left')
      ? result
      : undefined;
  }

  /** Whether the opponent needs nothing more from us to know how it ended. */
  get isSettled(): boolean {
    const { result, ending, session, notes } = this;
    if (ending) return !notes.hasClaimed;
    return result !== undefined && session.stats.agreedTick >= result.tick + SETTLING_TICKS;
  }

  /** Time since the opponent was heard. */
  get silenceMs(): number {
    return this.link?.open ? this.link.silenceMs : Infinity;
  }

  get pause(): { readonly side: Side; readonly leftMs: number } | undefined {
    const nowMs = this.options.wallClock();
    const side = SIDES.find((each) => this.notes.pauses[each].endMs > nowMs);
    if (side === undefined || this.isOver) return undefined;
    return { side, leftMs: this.notes.pauses[side].endMs - nowMs };
  }

  get pausesLeft(): number {
    return PAUSES_PER_MATCH - this.notes.pauses[this.side].taken;
  }

  /** How much longer the opponent must hold the match up before the win can be claimed. */
  get claimInMs(): number {
    return Math.max(0, CLAIM_AFTER_MS - this.heldUpMs);
  }

  attach(link: Link | undefined): void {
    this.link = link;
    if (!this.ending) this.session.attach(link);
    link?.onMessage('stance', (bytes) => this.hearStance(bytes));
    this.sayStance();
  }

  update(): void {
    const { session, pause } = this;
    session.setPaused(pause !== undefined || this.ending !== undefined);
    session.update();
    this.timeHoldUp();
    const { agreedTick } = session.stats;
    if (pause || agreedTick !== this.lastAgreedTick) this.notes.movedAtMs = this.options.wallClock();
    this.lastAgreedTick = agreedTick;
    if (session.state === 'desynced') this.end({ winner: null, reason: 'desynced' });
  }

  setPausing(isPausing: boolean): void {
    const mine = this.notes.pauses[this.side];
    if (!isPausing) mine.endMs = 0;
    else if (!this.pause) beginPause(mine, mine.taken + 1, this.options.wallClock());
    this.sayStance();
  }

  claim(): void {
    if (this.claimInMs > 0 || this.isOver) return;
    this.notes.hasClaimed = true;
    this.end({ winner: this.side, reason: 'claimed' });
    this.sayStance();
  }

  /** A claim stands only if we too saw the match held up for that long. Otherwise it is a walk-out. */
  hearClaim(): void {
    if (this.notes.hasClaimed) return;
    const isTrue = this.options.wallClock() - this.notes.movedAtMs >= BELIEVE_CLAIM_AFTER_MS;
    if (isTrue) this.end({ winner: opponentOf(this.side), reason: 'claimed' });
    else this.walkOut(opponentOf(this.side));
  }

  walkOut(side = this.side): void {
    this.end({ winner: opponentOf(side), reason: 'left' });
  }

  /** The first ending stands, and so does a result. */
  end(ending: Ending): void {
    if (this.result ?? this.ending) return;
    this.ending = ending;
    this.recorder.end(ending);
    // After a desync the two sides still have their states to swap.
    if (ending.reason !== 'desynced') this.session.attach(undefined);
  }

  private timeHoldUp(): void {
    const nowMs = this.options.clock();
    const elapsedMs = nowMs - this.updatedAtMs;
    const { waitedMs } = this.session;
    const change =
      waitedMs > 0 ? Math.min(elapsedMs, waitedMs, LONGEST_UPDATE_MS) : -FORGIVEN_PER_MS_PLAYED * elapsedMs;
    this.heldUpMs = Math.max(0, this.heldUpMs + change);
    this.updatedAtMs = nowMs;
  }

  private sayStance(): void {
    const { pauses, hasClaimed } = this.notes;
    const { taken, endMs } = pauses[this.side];
    const isPausing = endMs > this.options.wallClock();
    this.link?.sendMessage(
      'stance',
      encodeJson({ offer: this.offer, pausesTaken: taken, isPausing, hasClaimed }),
    );
  }

  private hearStance(bytes: Uint8Array): void {
    const stance = decodeJson(Stance, bytes);
    if (stance?.offer !== this.offer) return;
    const theirs = this.notes.pauses[opponentOf(this.side)];
    beginPause(theirs, stance.pausesTaken, this.options.wallClock());
    if (!stance.isPausing) theirs.endMs = 0;
    if (stance.hasClaimed) this.hearClaim();
  }
}
