// Plays the computer against itself behind the menu, for as long as that does not slow the menu down.
import { LocalSession, type GameSession } from '../../../net';
import { Bot } from '../../bot';
import { METRE, ONE, TICKS_PER_SECOND } from '../../fixed';
import { encodeCommand } from '../../match/command-codec';
import { Match } from '../../match/match';
import { MatchStage } from '../../scenes';
import type { MatchSceneContext } from '../../scenes/context';
import { DEFAULT_MATCH_OPTIONS, groundPointAt, LEFT_TEAM, ALL_PLAYERS, RIGHT_TEAM } from '../../sim';
import type { Rules } from '../../sim';
import { lerpPoint } from '../../view/space';
import { randomSeed } from '../browser/seed';
import { loadWithMods } from '../mods/load-content';

/** The length of the opening truce, which is not shown. By its end both forts are tall and well armed. */
const OPENING_TICKS = 130 * TICKS_PER_SECOND;

/** A match between two hard bots with triple income. Time passes in it only through `advance`. */
class DemoMatch extends Match {
  readonly session: GameSession;
  override readonly isWatchOnly = true;
  readonly keyframes = [];
  private nowMs = 0;

  constructor(rules: Rules, seed: number) {
    const incomeShares = [3 * ONE, 3 * ONE] as const;
    super(rules, { ...DEFAULT_MATCH_OPTIONS, seed, truceTicks: OPENING_TICKS, incomeShares }, ALL_PLAYERS[0]);
    const bots = ALL_PLAYERS.map((player) => new Bot(rules, player, 'hard', seed));
    const onConfirmed = () => {
      for (const player of ALL_PLAYERS)
        for (const command of bots[player].think(this.world))
          session.queueInput(encodeCommand(command), player);
    };
    const session = new LocalSession({ game: this.game, clock: () => this.nowMs, onConfirmed });
    this.session = session;
  }

  advance(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    this.session.update();
  }
}

/** The lowest frame rate that counts as smooth. A display that saves power draws 30 frames a second. */
const MIN_FPS = 24;
/** The first second goes on painting pictures and compiling shaders, and any other may be slow by chance. */
const SLOW_SECONDS_TO_GIVE_UP = 3;

/** Returns a function to call with each frame's length. It rates the frame rate so far, a second at a time. */
function frameRateMonitor() {
  let rating: 'unknown' | 'smooth' | 'slow' = 'unknown';
  let [frames, ms, slowSeconds] = [0, 0, 0];
  return (frameMs: number) => {
    frames++;
    ms += frameMs;
    if (ms < 1000) return rating;
    slowSeconds = frames < MIN_FPS ? slowSeconds + 1 : 0;
    frames = ms = 0;
    if (slowSeconds === 0) rating = 'smooth';
    if (slowSeconds >= SLOW_SECONDS_TO_GIVE_UP) rating = 'slow';
    return rating;
  };
}

/** How much of each frame is spent on simulating the opening. */
const SKIP_BUDGET_MS = 9;
const MAX_FRAME_MS = 100;
const AFTER_RESULT_TICKS = 7 * TICKS_PER_SECOND;
/** How long the camera stays on each fort in turn. */
const SECONDS_AT_A_FORT = 14;
/** A fort's land fills this share of the window's width, at its right, clear of the menu. */
const FORT_SHARE = 0.44;
/** How far down the window the ground lies, as a share of its height. */
const GROUND_LINE = 0.8;
const MIN_HEIGHT_METRES = 22;
const CAMERA_LAG_MS = 700;
const NO_PAGE = { network: () => undefined, isDialogOpen: () => false, openMenu() {}, restart() {} };

/** The rules and the match outlast a visit to another screen. */
let rules: Rules | undefined;
let match: DemoMatch | undefined;

/** Resolves at the next frame, or when `signal` aborts: a hidden tab has no frames, but the duel must be able to end. */
function nextFrame(signal: AbortSignal): Promise<number> {
  return new Promise((resolve) => {
    const abandon = () => resolve(0);
    signal.addEventListener('abort', abandon);
    requestAnimationFrame((nowMs) => {
      signal.removeEventListener('abort', abandon);
      resolve(nowMs);
    });
  });
}

/** Plays one duel after another in `parent`. Resolves once `signal` aborts, or frames prove too slow. */
export async function playDemoMatches(parent: HTMLElement, signal: AbortSignal): Promise<void> {
  rules ??= (await loadWithMods({ packs: [], shippedFolders: [] })).rules;
  while (!signal.aborted) {
    if (!match || match.isOver) match = new DemoMatch(rules, randomSeed());
    await skipOpening(match, signal);
    if (signal.aborted || !(await show(match, parent, signal))) return;
  }
}

async function skipOpening(duel: DemoMatch, signal: AbortSignal) {
  const isOpening = () => duel.world.tick < OPENING_TICKS && !signal.aborted;
  while (isOpening()) {
    await nextFrame(signal);
    const untilMs = performance.now() + SKIP_BUDGET_MS;
    while (isOpening() && performance.now() < untilMs) duel.advance(MAX_FRAME_MS);
  }
}

/** Draws the duel. Returns whether it was shown to its end. */
async function show(duel: DemoMatch, parent: HTMLElement, signal: AbortSignal) {
  const stage = new MatchStage(parent, duel, NO_PAGE, true);
  const rateFrame = frameRateMonitor();
  try {
    let lastMs = await nextFrame(signal);
    moveCamera(stage.context, 1);
    while (duel.world.tick < (duel.result?.tick ?? Infinity) + AFTER_RESULT_TICKS) {
      const nowMs = await nextFrame(signal);
      const elapsedMs = Math.min(nowMs - lastMs, MAX_FRAME_MS);
      lastMs = nowMs;
      const rating = rateFrame(elapsedMs);
      if (signal.aborted || rating === 'slow') return false;
      parent.classList.toggle('playing', rating === 'smooth');
      duel.advance(elapsedMs);
      moveCamera(stage.context, elapsedMs / CAMERA_LAG_MS);
    }
    return true;
  } finally {
    parent.classList.remove('playing');
    duel.game.observer = undefined;
    stage.close();
  }
}

/** Moves the camera towards the fort in focus, by `share` of the distance. */
function moveCamera({ rig, match: { world, rules: played, result } }: MatchSceneContext, share: number) {
  const turn = Math.floor((world.tick - OPENING_TICKS) / (SECONDS_AT_A_FORT * TICKS_PER_SECOND));
  const isAtRight = result ? result.winner === LEFT_TEAM : turn % 2 === 0;
  const { from, to } = played.map.zones[isAtRight ? RIGHT_TEAM : LEFT_TEAM];
  const middle = (from + to) / 2;
  const { width, height } = rig.size;
  const zoom = Math.min((FORT_SHARE * width * METRE) / (to - from), height / MIN_HEIGHT_METRES);
  const x = middle / METRE - ((0.5 - FORT_SHARE / 2) * width) / zoom;
  const y = groundPointAt(played.map, middle).y / METRE + ((GROUND_LINE - 0.5) * height) / zoom;
  const pixelsPerMetre = rig.pixelsPerMetre + (zoom - rig.pixelsPerMetre) * share;
  rig.cutTo({ centre: lerpPoint(rig.centre, { x, y }, share), pixelsPerMetre });
}
