// Draws the battle on the real stage, one tick in each frame.
import { TICK_MS } from '../../../net';
import { compileRules, type UncompiledRuleset } from '../../../src/content';
import { OfflineMatch } from '../../../src/match/offline-match';
import { STANDARD_SETUP, toMatchOptions } from '../../../src/match/setup';
import { MatchStage } from '../../../src/scenes';
import { restoreWorld, RIGHT_TEAM, snapshotWorld } from '../../../src/sim';
import { overviewCameraPose, fortCameraPose } from '../../../src/view/camera-poses';
import { battleCommands, startBattle } from '../../battle';

export type CameraView = 'fort' | 'close' | 'field';

export interface FrameCost {
  readonly scriptMs: number;
  readonly drawCalls: number;
}

const CLOSE_PIXELS_PER_METRE = 100;

/** Reports the cost of each frame, from the start of Phaser's callback to its end. */
function watchFrames(onFrame: (frame: FrameCost) => void): void {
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

export function run(ruleset: UncompiledRuleset, view: CameraView, frameCount: number): Promise<FrameCost[]> {
  const rules = compileRules(ruleset, () => 'the battle');
  let nowMs = 0;
  const match = new OfflineMatch(rules, toMatchOptions(STANDARD_SETUP, 1), () => nowMs, {
    think: (world) => battleCommands(world, rules)[RIGHT_TEAM].slice(),
  });
  restoreWorld(match.world, snapshotWorld(startBattle(rules)));
  const page = { network: () => undefined, isDialogOpen: () => false, openMenu() {}, restart() {} };
  const frames: FrameCost[] = [];
  return new Promise((resolve) => {
    watchFrames((frame) => {
      if (frames.push(frame) >= frameCount) return resolve(frames);
      for (const command of battleCommands(match.world, rules)[match.player]) match.issueCommand(command);
      nowMs += TICK_MS;
      match.session.update();
    });
    const { rig } = new MatchStage(document.body, match, page).context;
    const fort = fortCameraPose(rig, match.world, rules, match.fort);
    const close = { ...fort, pixelsPerMetre: CLOSE_PIXELS_PER_METRE };
    rig.cutTo({ fort, close, field: overviewCameraPose(rig, rules) }[view]);
  });
}
