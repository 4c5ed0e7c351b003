// The battle on the real stage, a tick to each frame.
import { TICK_MS } from '../../../net';
import { compileRules, type Ruleset } from '../../../src/content';
import { OfflineMatch } from '../../../src/match/offline-match';
import { STANDARD_SETUP, toMatchOptions } from '../../../src/match/setup';
import { Stage } from '../../../src/scenes';
import { restoreWorld, RIGHT, saveWorld } from '../../../src/sim';
import { frameBattle, frameFort } from '../../../src/view/framing';
import { battleCommands, startBattle } from '../../battle';

export type View = 'fort' | 'close' | 'field';

export interface Frame {
  readonly scriptMs: number;
  readonly drawCalls: number;
}

const CLOSE_PIXELS_PER_METRE = 100;

/** Reports each frame, from the start of Phaser's callback to its end. */
function watchFrames(onFrame: (frame: Frame) => void): void {
  let drawCalls = 0;
  // Without a graphics card the pixels would take the processor from the script, so none is painted or shown.
  const gl = WebGLRenderingContext.prototype;
  gl.drawArrays = gl.drawElements = () => void drawCalls++;
  gl.clear = () => {};
  document.body.style.visibility = 'hidden';
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((atMs) => {
      drawCalls = 0;
      const startMs = performance.now();
      draw(atMs);
      onFrame({ scriptMs: performance.now() - startMs, drawCalls });
    });
}

export function run(ruleset: Ruleset, view: View, frameCount: number): Promise<Frame[]> {
  const rules = compileRules(ruleset, () => 'the battle');
  let nowMs = 0;
  const match = new OfflineMatch(rules, toMatchOptions(STANDARD_SETUP, 1), () => nowMs, {
    think: (world) => battleCommands(world, rules)[RIGHT].slice(),
  });
  restoreWorld(match.world, saveWorld(startBattle(rules)));
  const page = { network: () => undefined, isDialogOpen: () => false, openMenu() {}, restart() {} };
  const frames: Frame[] = [];
  return new Promise((resolve) => {
    watchFrames((frame) => {
      if (frames.push(frame) >= frameCount) return resolve(frames);
      for (const command of battleCommands(match.world, rules)[match.player]) match.order(command);
      nowMs += TICK_MS;
      match.session.update();
    });
    const { rig } = new Stage(document.body, match, page).context;
    const fort = frameFort(rig, match.world, rules, match.fort);
    const close = { ...fort, pixelsPerMetre: CLOSE_PIXELS_PER_METRE };
    rig.cutTo({ fort, close, field: frameBattle(rig, rules) }[view]);
  });
}
