import type { Match } from '../../match/match';
import {
  SAPPER_ACTIONS,
  latestUnfinishedPiece,
  planCommand,
  type Command,
  type CommandPlan,
  type SimEvent,
} from '../../sim';
import { describeRefusal } from '../../view/words';

const COMPLAINT_MS = 1800;

/** A shorter silence is lag, which an order may wait out. */
const AWAY_MS = 5000;
const PAUSED = 'No orders while the match is paused';
const AWAY = 'No orders while your opponent is away';

/** Why the match stands still, if an order given now would be carried out long after, unseen. */
export function whyNoOrders({ isPaused, session }: Pick<Match, 'isPaused' | 'session'>): string | undefined {
  if (isPaused) return PAUSED;
  return session.silenceMs >= AWAY_MS ? AWAY : undefined;
}

/** Gives the player's commands to the match, or tells the player why not. */
export class Orders {
  /** Goes up with each refusal, for the sound. */
  refusalCount = 0;
  private complaint: { words: string; untilMs: number; event?: SimEvent } = { words: '', untilMs: 0 };

  constructor(private readonly match: Match) {}

  /** The latest refusal, for a moment. */
  get complaintWords(): string | undefined {
    const { words, untilMs } = this.complaint;
    const hasGoneOn = (words === PAUSED || words === AWAY) && words !== whyNoOrders(this.match);
    return hasGoneOn || performance.now() >= untilMs ? undefined : words;
  }

  /** What the sapper would do where it stands. */
  get deedAtHand(): CommandPlan {
    return this.plan({ kind: 'act', deed: SAPPER_ACTIONS.indexOf('obvious') });
  }

  plan(command: Command): CommandPlan {
    return planCommand(this.match.world, this.match.rules, this.match.player, command);
  }

  /** Sends a command unless it would be refused, and says whether it did. */
  give(command: Command): boolean {
    if (this.refuseIfStopped()) return false;
    const plan = this.plan(command);
    if (plan.refusal) this.refuse(plan);
    else this.match.order(command);
    return !plan.refusal;
  }

  /** Sent unjudged, since a shot depends on the aim just before it. The simulation reports any refusal. */
  giveToGuns(commands: readonly Command[]): void {
    if (this.refuseIfStopped()) return;
    if (commands.length === 0) this.complain('Select a gun first');
    for (const command of commands) this.match.order(command);
  }

  undo(): void {
    const piece = latestUnfinishedPiece(this.match.world, this.match.rules, this.match.fort);
    if (piece === undefined) this.complain('Nothing is under construction');
    else this.give({ kind: 'undo', piece });
  }

  /** The deed is named, so that what the prompt showed is what happens a few ticks on. */
  act(): void {
    const plan = this.deedAtHand;
    if (plan.sapperAction) this.give({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(plan.sapperAction.kind) });
    else this.refuse(plan);
  }

  note(event: SimEvent): void {
    if (event.kind !== 'refused' || event.player !== this.match.player) return;
    this.refuse(event);
    this.complaint.event = event;
  }

  withdraw(event: SimEvent): void {
    if (this.complaint.event === event) this.complaint.untilMs = 0;
  }

  refuse(reason: Parameters<typeof describeRefusal>[1]): void {
    this.complain(describeRefusal(this.match, reason));
  }

  private refuseIfStopped(): boolean {
    const words = whyNoOrders(this.match);
    if (words) this.complain(words);
    return words !== undefined;
  }

  private complain(words: string): void {
    this.refusalCount++;
    this.complaint = { words, untilMs: performance.now() + COMPLAINT_MS };
  }
}
