import { METRE, TICKS_PER_SECOND } from '../../fixed';
import { isBuiltByPlayer, ownStrutRows } from '../../scenes/input/own-fort';
import { ALL_PLAYERS, Viewpoint, type Command, type Rules, type World } from '../../sim';
import { groundPoint } from '../../view/space';
import { findOwnDeviceOfKind, bracedStruts } from '../coach/sites';
import {
  findAimForEnemySniper,
  adviseCannonLesson,
  adviseRoomLesson,
  adviseTriangleLesson,
  findStrutForRepairLesson,
  deviceLessonAdviser,
} from './advisers';
import { adviseRepairLesson, sapperLessonAdviser, type LessonAdviser } from './advisers';

interface Lesson {
  readonly title: string;
  readonly reason: string;
  /** Judges only the state of the world, so any way of getting there counts. */
  isDone(view: Viewpoint): boolean;
  readonly advise: LessonAdviser;
  /** Whether the enemy fires during this lesson, so that there is something to repair. */
  readonly isUnderFire?: boolean;
}

/** A room may share a wall with the fort, and a triangle has the ground for its third side. */
const STRUTS_IN_A_ROOM = 3;
const STRUTS_IN_A_TRIANGLE = 2;

/** Counts the braced struts that the player has built, apart from those that lie on the ground. */
function countBuilt(view: Viewpoint): number {
  const { nodes, struts } = view.world;
  return bracedStruts(view).filter(
    (row) =>
      isBuiltByPlayer(view, struts.id[row]) &&
      !(nodes.foundation[struts.a[row]] && nodes.foundation[struts.b[row]]),
  ).length;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Triangles',
    reason: 'Joints are hinges, so a lone strut soon topples. Only triangles stand.',
    isDone: (view) => countBuilt(view) >= STRUTS_IN_A_TRIANGLE,
    advise: adviseTriangleLesson,
  },
  {
    title: 'Rooms',
    reason: 'That one will stand. One drag can also add a whole room, with its brace.',
    isDone: (view) => countBuilt(view) >= STRUTS_IN_A_TRIANGLE + STRUTS_IN_A_ROOM,
    advise: adviseRoomLesson,
  },
  {
    title: 'A mine',
    reason: 'Everything costs metal and energy. Mines dig metal, and turbines make energy.',
    isDone: (view) => findOwnDeviceOfKind(view, 'mine') !== undefined,
    advise: deviceLessonAdviser('mine', 'the ore, to dig there'),
  },
  {
    title: 'Repair',
    reason: 'You are under fire! Repair puts out flames before they spread, and undoes the damage.',
    isDone: (view) => ownStrutRows(view).some((row) => view.world.struts.repairTicks[row] > 0),
    advise: adviseRepairLesson,
    isUnderFire: true,
  },
  {
    title: 'The sapper',
    reason: 'Your sapper works the ground between the forts. Scrap pays metal.',
    isDone: ({ world }) => world.props.count === 0,
    advise: sapperLessonAdviser(
      ({ world, rules }) => groundPoint(rules.map, world.props.x[0] / METRE),
      'the scrap heap',
      'breaks the scrap',
    ),
  },
  {
    title: 'An outpost',
    reason: 'An outpost pays whoever holds it, for as long as they do.',
    isDone: ({ world, team }) => world.outposts.team[0] === team,
    advise: sapperLessonAdviser(
      ({ rules }) => groundPoint(rules.map, rules.map.outposts[0] / METRE),
      'the outpost',
      'raises your flag',
    ),
  },
  {
    title: 'A gun',
    reason: 'Destroy their glowing reactor to win. In a real match, they are after yours.',
    isDone: () => false,
    advise: adviseCannonLesson,
  },
];

/** Tracks the current lesson and plays the enemy, by reading the world each tick and giving commands. */
export class TutorialCourse {
  lessonIndex = 0;

  constructor(private readonly rules: Rules) {}

  get lesson(): Lesson {
    return LESSONS[this.lessonIndex];
  }

  get isAtLastLesson(): boolean {
    return this.lessonIndex === LESSONS.length - 1;
  }

  skipLesson(): void {
    if (!this.isAtLastLesson) this.lessonIndex++;
  }

  think(world: World): Command[] {
    const view = new Viewpoint(world, this.rules, ALL_PLAYERS[0]);
    while (this.lesson.isDone(view)) this.lessonIndex++;
    const isDue = this.lesson.isUnderFire && world.tick % TICKS_PER_SECOND === 0;
    if (!isDue || findStrutForRepairLesson(view) !== undefined) return [];
    const aim = findAimForEnemySniper(view);
    // If the player has left nothing to hit, there will be nothing to repair.
    if (!aim) this.skipLesson();
    return aim
      ? [
          { kind: 'aim', ...aim },
          { kind: 'fire', gun: aim.gun },
        ]
      : [];
  }
}
