import { Inquest, type Desync } from './inquest';
import type { Ledger } from './ledger';
import { MAX_RECOVERIES } from './limits';
import type { Account, Evidence, SessionMessage } from './messages';

/** The games still differed when rerun; or a side lost inputs that the other could not make good. */
export type Failure = 'diverged' | 'forgot' | 'peer-forgot';

const LAST_ROUND = MAX_RECOVERIES + 1;

/** Mends a desync, or a journal that lost its end. Any exchange can be cut off, and begins again on a new link. */
export class Recovery<Snapshot> {
  failure: Failure | undefined;
  /** The latest. It is kept once closed, as the peer may have missed our half. */
  private inquest: Inquest<Snapshot> | undefined;
  private isAwaitingReminder = false;

  constructor(
    private readonly ledger: Ledger<Snapshot>,
    private readonly say: (message: SessionMessage) => void,
    private readonly onDesync?: (desync: Desync) => void,
  ) {}

  get isHalted(): boolean {
    return this.failure !== undefined || this.inquest?.isClosed === false;
  }

  /** Says on a new link whatever the peer may still be waiting for. */
  greet(): void {
    this.isAwaitingReminder = false;
    if (this.inquest && this.isHalted) this.say(this.inquest.account);
    if (!this.failure) return;
    if (this.inquest?.evidence) this.say(this.inquest.evidence);
    this.say({ kind: 'end', hasForgotten: this.failure === 'forgot' });
  }

  raiseAlarm(): void {
    if (this.ledger.round < LAST_ROUND) this.openInquest(this.ledger.round + 1);
    else this.fail('diverged');
  }

  /** The peer plays on in a later round, which a restart has made one of us forget. */
  joinRound(round: number): void {
    if (round <= this.ledger.round || round > LAST_ROUND || this.failure) return;
    this.inquest = undefined;
    this.ledger.beginRound(round);
  }

  askForReminder(): void {
    this.isAwaitingReminder = true;
    this.say({ kind: 'forgot', endTicks: this.ledger.endTicks });
  }

  receive(message: SessionMessage): void {
    if (this.failure) return;
    if (message.kind === 'account') this.hearAccount(message);
    else if (message.kind === 'evidence') this.hearEvidence(message);
    else if (message.kind === 'forgot') this.remind(message.endTicks);
    else if (message.kind === 'end') this.fail(message.hasForgotten ? 'peer-forgot' : 'diverged');
    else if (this.isAwaitingReminder) {
      this.isAwaitingReminder = false;
      if (!this.ledger.recall(message.spans, message.seal)) this.fail('forgot');
    }
  }

  private openInquest(round: number): Inquest<Snapshot> {
    this.ledger.beginRound(round);
    this.inquest = new Inquest(this.ledger.timeline, round);
    this.say(this.inquest.account);
    return this.inquest;
  }

  private hearAccount(account: Account): void {
    const { round } = account;
    if (round < Math.max(this.ledger.round, 1) || round > LAST_ROUND) return;
    const inquest = this.inquest?.round === round ? this.inquest : this.openInquest(round);
    inquest.compare(account);
    this.say(inquest.account);
    if (inquest.evidence) this.say(inquest.evidence);
  }

  private hearEvidence(evidence: Evidence): void {
    const desync = this.inquest?.round === evidence.round && this.inquest.close(evidence);
    if (!desync) return;
    if (!desync.isMended) this.fail('diverged');
    this.onDesync?.(desync);
  }

  private remind([leftTick, rightTick]: readonly [number, number]): void {
    const { endTicks, seal } = this.ledger.receipt;
    const [left, right] = this.ledger.timeline.inputs;
    this.say({
      kind: 'reminder',
      seal,
      spans: [left.span(leftTick, endTicks[0]), right.span(rightTick, endTicks[1])],
    });
  }

  private fail(failure: Failure): void {
    this.failure = failure;
    this.greet();
  }
}
