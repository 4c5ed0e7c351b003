import { expect, test } from 'vitest';
import { RandomPlayer } from '../../src/bot/random-player';
import { readContentFromDisk } from '../../src/cli/content-files';
import { TICKS_PER_SECOND } from '../../src/fixed';
import { OfflineMatch } from '../../src/match/offline-match';
import { actionForTrigger } from '../../src/scenes/input/bindings';
import { InputController } from '../../src/scenes/input/controller';
import { DEFAULT_MATCH_OPTIONS, LEFT_TEAM } from '../../src/sim';
import { TutorialCourse, LESSONS } from '../../src/ui/tutorial/course';
import { CameraRig } from '../../src/view/camera-rig';

const { rules } = readContentFromDisk({ mod: ['mods/tutorial'], map: 'drill-ground' });

/** The tutorial with no page: its instructions are carried out through the real controller. */
function startTutorial() {
  let nowMs = 0;
  const course = new TutorialCourse(rules);
  const match = new OfflineMatch(rules, DEFAULT_MATCH_OPTIONS, () => nowMs, course);
  const rig = new CameraRig(rules.map);
  rig.size = { width: 1024, height: 600 };
  const controller = new InputController(match, rig, { openMenu() {}, restart() {} });
  const pointAt = (centre) => {
    rig.cutTo({ centre: { x: centre.x, y: 5 }, pixelsPerMetre: 35 });
    controller.moveTo({ x: 512, y: 300 - (centre.y - 5) * 35 });
    return (to) => controller.moveTo({ x: 512 + (to.x - centre.x) * 35, y: 300 - (to.y - 5) * 35 });
  };
  const named = (list, name) => list.findIndex(({ saveName }) => saveName === name);
  const said = [];

  function wait(seconds, eachTick = () => {}) {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND && !match.isOver; tick++) {
      eachTick();
      nowMs += 1000 / TICKS_PER_SECOND;
      match.session.update();
    }
  }

  function followInstruction() {
    const { text, key, mark } = course.lesson.advise(match, controller);
    said.push(text);
    const [verb] = text.split(/[ :]/);
    if (verb === 'Wait') return;
    if (key) return controller.perform(key);
    if (mark.region) {
      const device = named(rules.devices, mark.region);
      return device < 0
        ? controller.pickMaterial(named(rules.materials, mark.region))
        : controller.pickDevice(device);
    }
    const dragTo = pointAt(mark.at);
    controller.isShiftDown = verb === 'Shift-click';
    controller.perform(
      actionForTrigger(
        controller.mode,
        { 'Right-click': 'right', 'Shift-click': 'Shift+left' }[verb] ?? 'left',
      ),
    );
    if (mark.to) dragTo(mark.to);
    controller.release();
  }

  /** Follows the instructions, and waits three seconds after each. */
  function followInstructions(until = () => false) {
    for (let turn = 0; turn < 100 && !match.isOver && !until(); turn++) {
      followInstruction();
      wait(3);
    }
  }
  return { course, match, controller, said, wait, followInstructions };
}

test('a player who follows the instructions goes through every lesson, and wins within three minutes', () => {
  const { course, match, followInstructions } = startTutorial();
  const taught = new Set();
  followInstructions(() => void taught.add(course.lesson.title));
  expect([...taught]).toEqual(LESSONS.map(({ title }) => title));
  expect(match.result.winner).toBe(LEFT_TEAM);
  expect(match.result.tick / TICKS_PER_SECOND).toBeLessThan(180);
});

test('a strut that is left to topple is asked for again', () => {
  const { course, said, wait, followInstructions } = startTutorial();
  followInstructions(() => said.length === 1);
  wait(60);
  followInstructions(() => course.lessonIndex > 0);
  expect(said.map((text) => text.slice(0, 13))).toEqual(['Drag up from ', 'Drag up from ', 'Drag from its']);
});

test.each([...LESSONS.keys()])(
  'it can be won after random commands in lesson %i, or with the whole fort recycled',
  (index) => {
    for (const disruption of ['random', 'recycle']) {
      const { course, match, controller, said, wait, followInstructions } = startTutorial();
      followInstructions(() => course.lessonIndex >= index);
      const randomPlayer = new RandomPlayer(rules, LEFT_TEAM, index + 1, { busyPercent: 10 });
      const { struts, devices } = match.world;
      const pieces = [devices, struts].flatMap(({ id, count }) => [...id.subarray(0, count)]);
      wait(20, () => {
        const commands =
          disruption === 'random'
            ? randomPlayer.think(match.world)
            : pieces.splice(0, 1).map((piece) => ({ kind: 'recycle', piece }));
        for (const command of commands) match.issueCommand(command);
      });
      match.issueCommand({ kind: 'steer', direction: 0, gallop: 0 });
      controller.pickMaterial(2);
      followInstructions();
      expect(match.result?.winner, `${disruption}: ${said.slice(-3)}`).toBe(LEFT_TEAM);
    }
  },
);
