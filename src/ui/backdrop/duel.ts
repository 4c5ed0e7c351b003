// Plays an exhibition behind the menu, for as long as that costs the menu nothing.
import { METRE, TICKS_PER_SECOND } from '../../fixed';
import { Stage } from '../../scenes';
import type { StageContext } from '../../scenes/context';
import { groundPointAt, LEFT, RIGHT, type Rules } from '../../sim';
import { along } from '../../view/space';
import { randomSeed } from '../browser/seed';
import { loadWithMods } from '../mods/load-content';
import { Exhibition, OPENING_TICKS } from './exhibition';

const WINDOW_MS = 1000;
/** A display that saves power draws 30 frames a second, which will do. */
const FEWEST_FRAMES = 24;
/** The first second goes on painting pictures and compiling shaders, and any other may meet a hiccup. */
const SLOW_WINDOWS_TO_GIVE_UP = 3;

/** Judges a run of frames. */
class FrameWatch {
  private verdict: 'unknown' | 'smooth' | 'slow' = 'unknown';
  private window = { frames: 0, ms: 0 };
  private slowWindows = 0;

  note(frameMs: number): typeof this.verdict {
    this.window.frames++;
    this.window.ms += frameMs;
    if (this.window.ms < WINDOW_MS) return this.verdict;
    this.slowWindows = this.window.frames < FEWEST_FRAMES ? this.slowWindows + 1 : 0;
    this.window = { frames: 0, ms: 0 };
    if (this.slowWindows === 0) this.verdict = 'smooth';
    if (this.slowWindows >= SLOW_WINDOWS_TO_GIVE_UP) this.verdict = 'slow';
    return this.verdict;
  }
}

/** Of each frame, while the opening is played through unseen. */
const HURRY_MS = 9;
const LONGEST_FRAME_MS = 100;
const ENCORE_TICKS = 7 * TICKS_PER_SECOND;
/** The camera dwells on each fort in turn. */
const SECONDS_AT_A_FORT = 14;
/** A side's land fills this much of the window, at its right, clear of the menu. */
const FORT_SHARE = 0.44;
const GROUND_LINE = 0.8;
const LEAST_HEIGHT_METRES = 22;
const CAMERA_LAG_MS = 700;
const NO_PAGE = { network: () => undefined, isDialogOpen: () => false, openMenu() {}, restart() {} };

/** They outlast a visit to another screen. */
let rules: Rules | undefined;
let match: Exhibition | undefined;

/** A hidden tab has no frames, so there the duel stands still; but it must still be able to end. */
function nextFrame(signal: AbortSignal): Promise<number> {
  return new Promise((resolve) => {
    const finish = (nowMs: number) => {
      signal.removeEventListener('abort', abandon);
      resolve(nowMs);
    };
    const abandon = () => finish(0);
    signal.addEventListener('abort', abandon);
    requestAnimationFrame(finish);
  });
}

/** Resolves once `signal` aborts, or frames prove too slow. */
export async function playDuels(parent: HTMLElement, signal: AbortSignal): Promise<void> {
  rules ??= (await loadWithMods({ layers: [], shippedFolders: [] })).rules;
  while (!signal.aborted) {
    if (!match || match.isOver) match = new Exhibition(rules, randomSeed());
    await hurryThroughOpening(match, signal);
    if (signal.aborted || !(await show(match, parent, signal))) return;
  }
}

async function hurryThroughOpening(duel: Exhibition, signal: AbortSignal): Promise<void> {
  const isOpening = () => duel.world.tick < OPENING_TICKS && !signal.aborted;
  while (isOpening()) {
    await nextFrame(signal);
    const untilMs = performance.now() + HURRY_MS;
    while (isOpening() && performance.now() < untilMs) duel.advance(LONGEST_FRAME_MS);
  }
}

/** Says whether it kept up to the end. */
async function show(duel: Exhibition, parent: HTMLElement, signal: AbortSignal): Promise<boolean> {
  const stage = new Stage(parent, duel, NO_PAGE, true);
  const watch = new FrameWatch();
  try {
    let lastMs = await nextFrame(signal);
    direct(stage.context, 1);
    while (duel.world.tick < (duel.result?.tick ?? Infinity) + ENCORE_TICKS) {
      const nowMs = await nextFrame(signal);
      const elapsedMs = Math.min(nowMs - lastMs, LONGEST_FRAME_MS);
      lastMs = nowMs;
      const verdict = watch.note(elapsedMs);
      if (signal.aborted || verdict === 'slow') return false;
      parent.classList.toggle('playing', verdict === 'smooth');
      duel.advance(elapsedMs);
      direct(stage.context, elapsedMs / CAMERA_LAG_MS);
    }
    return true;
  } finally {
    parent.classList.remove('playing');
    duel.game.watcher = undefined;
    stage.close();
  }
}

/** Moves the camera that share of the way to where it should be. */
function direct({ rig, match: { world, rules: played, result } }: StageContext, share: number): void {
  const turn = Math.floor((world.tick - OPENING_TICKS) / (SECONDS_AT_A_FORT * TICKS_PER_SECOND));
  const isAtRight = result ? result.winner === LEFT : turn % 2 === 0;
  const { zones } = played.map;
  const { from, to } = zones[isAtRight ? RIGHT : LEFT];
  const middle = (from + to) / 2;
  const { width, height } = rig.size;
  const zoom = Math.min((FORT_SHARE * width * METRE) / (to - from), height / LEAST_HEIGHT_METRES);
  const wanted = {
    x: middle / METRE - ((0.5 - FORT_SHARE / 2) * width) / zoom,
    y: groundPointAt(played.map, middle).y / METRE + ((GROUND_LINE - 0.5) * height) / zoom,
  };
  rig.cutTo({
    centre: along(rig.centre, wanted, share),
    pixelsPerMetre: rig.pixelsPerMetre + (zoom - rig.pixelsPerMetre) * share,
  });
}
