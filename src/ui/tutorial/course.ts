import { METRE, TICKS_PER_SECOND } from '../../fixed';
import { ownStruts } from '../../scenes/input/picking';
import {
  issuerOfId,
  issuerOfPlayer,
  PLAYERS,
  Viewpoint,
  type Command,
  type Rules,
  type World,
} from '../../sim';
import { onGround } from '../../view/space';
import { findOwnDevice, firmStruts } from '../coach/sites';
import { aimOfEnemy, bombard, buildRoom, buildTriangle, findDamage, placeDevice } from './moves';
import { repair, sendSapper, type Move } from './moves';

export interface Lesson {
  readonly title: string;
  readonly reason: string;
  /** It judges the world and not the way there, so any way will do. */
  isDone(viewpoint: Viewpoint): boolean;
  readonly move: Move;
  /** The enemy sees to it that there is something to mend. */
  readonly isUnderFire?: boolean;
}

/** A room may share a wall with the fort, and a triangle has the ground for its third side. */
const STRUTS_IN_A_ROOM = 3;
const STRUTS_IN_A_TRIANGLE = 2;

/** Struts of the player's own making that will stand, but for those that lie on the ground. */
function countBuilt(viewpoint: Viewpoint): number {
  const { nodes, struts } = viewpoint.world;
  return firmStruts(viewpoint).filter(
    (row) =>
      issuerOfId(struts.id[row]) === issuerOfPlayer(viewpoint.player) &&
      !(nodes.foundation[struts.a[row]] && nodes.foundation[struts.b[row]]),
  ).length;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Triangles',
    reason: 'Joints are hinges, so a lone strut soon topples. Only triangles stand.',
    isDone: (viewpoint) => countBuilt(viewpoint) >= STRUTS_IN_A_TRIANGLE,
    move: buildTriangle,
  },
  {
    title: 'Rooms',
    reason: 'That one will stand. One drag can also add a whole room, with its brace.',
    isDone: (viewpoint) => countBuilt(viewpoint) >= STRUTS_IN_A_TRIANGLE + STRUTS_IN_A_ROOM,
    move: buildRoom,
  },
  {
    title: 'A mine',
    reason: 'Everything costs metal and energy. Mines dig metal, and turbines make energy.',
    isDone: (viewpoint) => findOwnDevice(viewpoint, 'mine') !== undefined,
    move: placeDevice('mine', 'the ore, to dig there'),
  },
  {
    title: 'Repair',
    reason: 'You are under fire! Repair puts out flames before they spread, and mends the damage.',
    isDone: (viewpoint) => ownStruts(viewpoint).some((row) => viewpoint.world.struts.repairTicks[row] > 0),
    move: repair,
    isUnderFire: true,
  },
  {
    title: 'The sapper',
    reason: 'Your sapper works the ground between the forts. Scrap pays metal.',
    isDone: ({ world }) => world.props.count === 0,
    move: sendSapper(
      ({ world, rules }) => onGround(rules.map, world.props.x[0] / METRE),
      'the scrap heap',
      'breaks the scrap',
    ),
  },
  {
    title: 'An outpost',
    reason: 'An outpost pays whoever holds it, for as long as they do.',
    isDone: ({ world, team }) => world.outposts.team[0] === team,
    move: sendSapper(
      ({ rules }) => onGround(rules.map, rules.map.outposts[0] / METRE),
      'the outpost',
      'raises your flag',
    ),
  },
  {
    title: 'A gun',
    reason: 'Destroy their glowing reactor to win. In a real match, they are after yours.',
    isDone: () => false,
    move: bombard,
  },
];

/** The lessons of one match, and its enemy. It reads the world after each tick, and only gives orders. */
export class Course {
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
    const viewpoint = new Viewpoint(world, this.rules, PLAYERS[0]);
    while (this.lesson.isDone(viewpoint)) this.lessonIndex++;
    const isDue = this.lesson.isUnderFire && world.tick % TICKS_PER_SECOND === 0;
    if (!isDue || findDamage(viewpoint) !== undefined) return [];
    const aim = aimOfEnemy(viewpoint);
    if (aim)
      return [
        { kind: 'aim', ...aim },
        { kind: 'fire', gun: aim.gun },
      ];
    // The player has left nothing to hit, and so there will be nothing to mend.
    this.skipLesson();
    return [];
  }
}
