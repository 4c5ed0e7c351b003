// The mouse and the keys while an online match is paused or the opponent is away.
import { expect, test, vi } from 'vitest';
import { OfflineMatch } from '../../src/match/offline-match';
import { controlsHint } from '../../src/scenes/hud/hint';
import { InputController } from '../../src/scenes/input/controller';
import { ActionPreview } from '../../src/scenes/input/preview';
import { SapperKeySteering } from '../../src/scenes/input/keys';
import { DEFAULT_MATCH_OPTIONS, LEFT_TEAM } from '../../src/sim';
import { CameraRig } from '../../src/view/camera-rig';
import { rulesWith } from '../support/content';

function start() {
  let nowMs = 0;
  const match = new OfflineMatch(rulesWith({}, 'meadow'), DEFAULT_MATCH_OPTIONS, () => nowMs);
  const play = () => {
    for (const endMs = nowMs + 200; nowMs < endMs; nowMs += 10) match.session.update();
  };
  return { match, play };
}

test.each([
  ['the match is paused', (match) => vi.spyOn(match, 'isPaused', 'get').mockReturnValue(true)],
  ['your opponent is away', (match) => vi.spyOn(match.session, 'silenceMs', 'get').mockReturnValue(10_000)],
])('a drag while %s shows no ghost, says why, and builds nothing later', (reason, stop) => {
  const { match, play } = start();
  const stopping = stop(match);
  const rig = Object.assign(new CameraRig(match.rules.map), { size: { width: 1000, height: 600 } });
  rig.cutTo({ centre: { x: -33, y: 2 }, pixelsPerMetre: 40 });
  const controller = new InputController(match, rig, {});
  const preview = new ActionPreview(controller);
  const drag = () => {
    const before = match.world.struts.count;
    controller.moveTo(rig.toScreen({ x: -32.75, y: 0.75 }));
    controller.perform('grab');
    controller.moveTo(rig.toScreen({ x: -31, y: 0.75 }));
    preview.update(false);
    const seen = {
      hasGhost: preview.plan !== undefined,
      text: [controlsHint(controller), preview.captions[0].text],
    };
    controller.release();
    stopping.mockRestore();
    play();
    return { ...seen, isBuilt: match.world.struts.count > before };
  };
  const [said, unsaid] = [expect.stringContaining(reason), expect.not.stringContaining(reason)];
  expect(drag()).toEqual({ hasGhost: false, text: [said, said], isBuilt: false });
  expect(controller.sender.refusalText).toBeUndefined();
  expect(drag()).toEqual({ hasGhost: true, text: [unsaid, unsaid], isBuilt: true });
});

test.each([
  [1, 0],
  [0, -1],
  [1, 1],
])('steering that goes from %i to %i in a pause holds as soon as the match goes on', (before, after) => {
  const { match, play } = start();
  const steering = new SapperKeySteering(match);
  steering.hold(before, false);
  play();
  const pause = vi.spyOn(match, 'isPaused', 'get').mockReturnValue(true);
  steering.hold(after, false);
  pause.mockRestore();
  steering.hold(after, false);
  play();
  expect(match.world.sappers.heldDirection[LEFT_TEAM]).toBe(after);
});
