import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import type { Match } from '../../match/match';
import type { MatchSceneContext } from '../context';
import { actionForTrigger, isSpectatorAction, boundKeyCode } from './bindings';
import type { InputAction, KeyAction } from './bindings';
import { learnKeyCap, learnKeyboardLayout, keyCodeOfEvent } from './key-names';

/** Longer than any command takes to reach this page's own world. */
const MAX_COMMAND_DELAY_TICKS: Ticks = TICKS_PER_SECOND / 2;

/** Sends `steer` commands, so that the direction held in the world matches the keys that are down. */
export class SapperKeySteering {
  private sent = { direction: 0, gallop: 0, tick: -Infinity };

  constructor(private readonly match: Pick<Match, 'world' | 'player' | 'isPaused' | 'issueCommand'>) {}

  /** Sends a command only on a change. It compares with the world, which after a reload may hold a stale key. */
  hold(direction: number, isGalloping: boolean): void {
    const { world, player, isPaused } = this.match;
    // A command would be dropped during a pause. Any change is sent when the match resumes.
    if (isPaused) return;
    const { tick, sappers } = world;
    const gallop = Number(isGalloping && direction !== 0);
    const believed =
      tick < this.sent.tick + MAX_COMMAND_DELAY_TICKS
        ? this.sent
        : { direction: sappers.heldDirection[player], gallop: sappers.heldGallop[player] };
    if (believed.direction === direction && believed.gallop === gallop) return;
    this.sent = { direction, gallop, tick };
    this.match.issueCommand({ kind: 'steer', direction, gallop });
  }
}

/** Performs a key's action as the key goes down, and tracks which keys are held. */
export class KeyboardInput {
  /** The codes of the keys that are down, the latest last. */
  private readonly held = new Set<string>();
  private readonly steering: SapperKeySteering;

  constructor(
    private readonly context: MatchSceneContext,
    signal: AbortSignal,
  ) {
    this.steering = new SapperKeySteering(context.match);
    learnKeyboardLayout();
    addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    addEventListener('keyup', (event) => this.onKeyUp(event), { signal });
    // After any of these events, the page gets no keyup for a key that was down.
    addEventListener('blur', () => this.releaseAll(), { signal });
    document.addEventListener('visibilitychange', () => this.releaseAll(), { signal });
    const takesKeys = (target: EventTarget | null) => isFormField(target) || context.page.isDialogOpen();
    addEventListener('focusin', ({ target }) => takesKeys(target) && this.releaseAll(), { signal });
  }

  /** The direction held: -1, 0 or 1. Of two opposite keys the later counts, so that a turn has no dead moment. */
  axis(negative: KeyAction, positive: KeyAction): number {
    const order = [...this.held];
    return Math.sign(order.indexOf(boundKeyCode(positive)) - order.indexOf(boundKeyCode(negative)));
  }

  /** Sends the sapper's steering. Call once a frame too, since the mouse can deselect the sapper. */
  update(): void {
    const { match, controller } = this.context;
    if (match.isWatchOnly || match.isOver) return;
    const direction = controller.mode === 'sapper' ? this.axis('steer-left', 'steer-right') : 0;
    const gallopKey = boundKeyCode('gallop');
    this.steering.hold(direction, gallopKey === 'Shift' ? controller.isShiftDown : this.held.has(gallopKey));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { controller } = this.context;
    learnKeyCap(event);
    // macOS sends no keyup for a key that is let go while Meta is down.
    if (event.key === 'Meta') this.held.clear();
    controller.isShiftDown = event.shiftKey;
    const action = this.actionOf(event);
    if (action) {
      event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) this.held.add(keyCodeOfEvent(event));
      if (!event.repeat) controller.perform(action);
    }
    this.update();
  }

  private actionOf(event: KeyboardEvent): InputAction | undefined {
    const { controller, page, match } = this.context;
    if (page.isDialogOpen() || isForControl(event) || event.altKey) return undefined;
    const action =
      event.ctrlKey || event.metaKey
        ? shortcutAction(event)
        : actionForTrigger(controller.mode, keyCodeOfEvent(event));
    return action && (!match.isWatchOnly || isSpectatorAction(action)) ? action : undefined;
  }

  private onKeyUp(event: KeyboardEvent): void {
    this.context.controller.isShiftDown = event.shiftKey;
    this.held.delete(keyCodeOfEvent(event));
    this.update();
  }

  private releaseAll(): void {
    this.held.clear();
    this.context.controller.isShiftDown = false;
    this.update();
  }
}

/** Ctrl-Z is the game's only shortcut. It goes by the letter, or by position if the letter is not Latin. */
function shortcutAction({ key, code }: KeyboardEvent): InputAction | undefined {
  return (/^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ') ? 'undo' : undefined;
}

/** Whether the page's focused control uses this key. A text field uses every key. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  if (target instanceof HTMLButtonElement) return code === 'Space';
  if (!isFormField(target)) return false;
  return !target.matches('select, [type=range]') || /^(Arrow|Page|Home|End|Space)/.test(code);
}

function isFormField(target: EventTarget | null): target is Element {
  return target instanceof Element && target.matches('input, select, textarea');
}
