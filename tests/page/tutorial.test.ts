import { expect, test } from 'vitest';
import { RandomPlayer } from '../../src/bot/random-player';
import { readContent } from '../../src/cli/content-files';
import { TICKS_PER_SECOND } from '../../src/fixed';
import { OfflineMatch } from '../../src/match/offline-match';
import { actionFor } from '../../src/scenes/input/bindings';
import { Controller } from '../../src/scenes/input/controller';
import { DEFAULT_MATCH_OPTIONS, LEFT } from '../../src/sim';
import { Course, LESSONS } from '../../src/ui/tutorial/course';
import { CameraRig } from '../../src/view/camera-rig';

const { rules } = readContent({ mod: ['mods/tutorial'], map: 'drill-ground' });

/** The tutorial with no page: its instructions are carried out through the real controller. */
function classroom() {
  let nowMs = 0;
  const course = new Course(rules);
  const match = new OfflineMatch(rules, DEFAULT_MATCH_OPTIONS, () => nowMs, course);
  const rig = new CameraRig(rules.map);
  rig.size = { width: 1024, height: 600 };
  const hand = new Controller(match, rig, { openMenu() {}, restart() {} });
  const pointAt = (centre) => {
    rig.cutTo({ centre: { x: centre.x, y: 5 }, pixelsPerMetre: 35 });
    hand.moveTo({ x: 512, y: 300 - (centre.y - 5) * 35 });
    return (to) => hand.moveTo({ x: 512 + (to.x - centre.x) * 35, y: 300 - (to.y - 5) * 35 });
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

  function obey() {
    const { words, key, mark } = course.lesson.move(match, hand);
    said.push(words);
    const [verb] = words.split(/[ :]/);
    if (verb === 'Wait') return;
    if (key) return hand.perform(key);
    if (mark.region) {
      const device = named(rules.devices, mark.region);
      return device < 0 ? hand.pickMaterial(named(rules.materials, mark.region)) : hand.pickDevice(device);
    }
    const dragTo = pointAt(mark.at);
    hand.isShiftDown = verb === 'Shift-click';
    hand.perform(
      actionFor(hand.mode, { 'Right-click': 'right', 'Shift-click': 'Shift+left' }[verb] ?? 'left'),
    );
    if (mark.to) dragTo(mark.to);
    hand.release();
  }

  /** Three seconds for each instruction. */
  function study(until = () => false) {
    for (let turn = 0; turn < 100 && !match.isOver && !until(); turn++) {
      obey();
      wait(3);
    }
  }
  return { course, match, hand, said, wait, study };
}

test('a pupil who does as told goes through every lesson, and wins within three minutes', () => {
  const { course, match, study } = classroom();
  const taught = new Set();
  study(() => void taught.add(course.lesson.title));
  expect([...taught]).toEqual(LESSONS.map(({ title }) => title));
  expect(match.result.winner).toBe(LEFT);
  expect(match.result.tick / TICKS_PER_SECOND).toBeLessThan(180);
});

test('a strut that is left to topple is asked for again', () => {
  const { course, said, wait, study } = classroom();
  study(() => said.length === 1);
  wait(60);
  study(() => course.lessonIndex > 0);
  expect(said.map((words) => words.slice(0, 13))).toEqual([
    'Drag up from ',
    'Drag up from ',
    'Drag from its',
  ]);
});

test.each([...LESSONS.keys()])(
  'it can be won after random moves in lesson %i, or with the whole fort recycled',
  (index) => {
    for (const mischief of ['random', 'recycle']) {
      const { course, match, hand, said, wait, study } = classroom();
      study(() => course.lessonIndex >= index);
      const vandal = new RandomPlayer(rules, LEFT, index + 1, { busyPercent: 10 });
      const { struts, devices } = match.world;
      const pieces = [devices, struts].flatMap(({ id, count }) => [...id.subarray(0, count)]);
      wait(20, () => {
        const commands =
          mischief === 'random'
            ? vandal.think(match.world)
            : pieces.splice(0, 1).map((piece) => ({ kind: 'recycle', piece }));
        for (const command of commands) match.order(command);
      });
      match.order({ kind: 'steer', direction: 0, gallop: 0 });
      hand.pickMaterial(2);
      study();
      expect(match.result?.winner, `${mischief}: ${said.slice(-3)}`).toBe(LEFT);
    }
  },
);
