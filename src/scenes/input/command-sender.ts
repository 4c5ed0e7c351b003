import type { Match } from '../../match/match';
import { latestUnfinishedPiece, planCommand, SAPPER_ACTIONS } from '../../sim';
import type { Command, CommandPlan, SimEvent } from '../../sim';
import { describeRefusal } from '../../view/player-text';

const REFUSAL_SHOWN_MS = 1800;
/** After this long a silence the peer counts as away. A shorter one is lag, which a command can wait out. */
const AWAY_MS = 5000;
const PAUSED = 'No orders while the match is paused';
const AWAY = 'No orders while your opponent is away';

/** Why commands are refused while the match is stopped: they would be carried out much later, unseen. */
export function whyCommandsBlocked({ isPaused, session }: Match): string | undefined {
  if (isPaused) return PAUSED;
  return session.silenceMs >= AWAY_MS ? AWAY : undefined;
}

/** Sends the player's commands to the match, or holds the message that says why one was refused. */
export class CommandSender {
  /** The number of refusals so far. Each new one plays a sound. */
  refusalCount = 0;
  private refusal: { text: string; untilMs: number; event?: SimEvent } = { text: '', untilMs: 0 };

  constructor(private readonly match: Match) {}

  /** The message of the latest refusal, for as long as it is shown. */
  get refusalText(): string | undefined {
    const { text, untilMs } = this.refusal;
    const hasResumed = (text === PAUSED || text === AWAY) && text !== whyCommandsBlocked(this.match);
    return hasResumed || performance.now() >= untilMs ? undefined : text;
  }

  /** What the sapper would do where it stands. */
  get sapperPlan(): CommandPlan {
    return this.plan({ kind: 'act', deed: SAPPER_ACTIONS.indexOf('obvious') });
  }

  plan(command: Command): CommandPlan {
    return planCommand(this.match.world, this.match.rules, this.match.player, command);
  }

  /** Sends a command unless it would be refused, and returns whether it was sent. */
  send(command: Command): boolean {
    if (this.refuseIfStopped()) return false;
    const plan = this.plan(command);
    if (plan.refusal) this.refuse(plan);
    else this.match.issueCommand(command);
    return !plan.refusal;
  }

  /** Sends gun commands unchecked, since a shot depends on the aim before it. The simulation reports refusals. */
  sendToGuns(commands: readonly Command[]): void {
    if (this.refuseIfStopped()) return;
    if (commands.length === 0) this.showRefusal('Select a gun first');
    for (const command of commands) this.match.issueCommand(command);
  }

  undo(): void {
    const piece = latestUnfinishedPiece(this.match.world, this.match.rules, this.match.fort);
    if (piece === undefined) this.showRefusal('Nothing is under construction');
    else this.send({ kind: 'undo', piece });
  }

  /** Does what the sapper's prompt shows. The command names the action, which could differ a few ticks later. */
  act(): void {
    const plan = this.sapperPlan;
    if (plan.sapperAction) this.send({ kind: 'act', deed: SAPPER_ACTIONS.indexOf(plan.sapperAction.kind) });
    else this.refuse(plan);
  }

  note(event: SimEvent): void {
    if (event.kind !== 'refused' || event.player !== this.match.player) return;
    this.refuse(event);
    this.refusal.event = event;
  }

  withdraw(event: SimEvent): void {
    if (this.refusal.event === event) this.refusal.untilMs = 0;
  }

  refuse(reason: Parameters<typeof describeRefusal>[1]): void {
    this.showRefusal(describeRefusal(this.match, reason));
  }

  private refuseIfStopped(): boolean {
    const text = whyCommandsBlocked(this.match);
    if (text) this.showRefusal(text);
    return text !== undefined;
  }

  private showRefusal(text: string): void {
    this.refusalCount++;
    this.refusal = { text, untilMs: performance.now() + REFUSAL_SHOWN_MS };
  }
}
