// Turns the skyline into struts: two posts, a beam and a diagonal for each cell, from the ground up.
import {
  segmentBetween,
  METRE,
  pointAlong,
  fractionOf,
  hypot,
  type Distance,
  type Segment,
} from '../../fixed';
import {
  deviceOnStrut,
  makeId,
  materialOf,
  NO_ID,
  NO_ROW,
  ownedRowWithId,
  ID_ROLE,
  SCENARIO_ISSUER,
} from '../../sim';
import { topologyOf, strutBetween, type Command, type Id, type MaterialIndex } from '../../sim';
import type { Sight } from '../sight';
import type { FortLayout, Member } from './fort';
import type { Room } from './grid';
import { crosses, type Lane } from './lanes';

/** A joint may sway this far before a command lands. */
const SLACK: Distance = METRE / 64;

const lengthOf = ({ ax, ay, bx, by }: Segment) => hypot(bx - ax, by - ay);

function link(material: MaterialIndex, fromJoint: Id, toJoint: Id, { ax, ay, bx, by }: Segment): Command {
  return { kind: 'build', material, fromJoint, fromX: ax, fromY: ay, toJoint, toX: bx, toY: by };
}

/** Builds a member, or changes its material. A new joint falls short of its spot if that is out of reach. */
export function buildMember(layout: FortLayout, member: Member, material: MaterialIndex): Command {
  const { world, rules } = layout.sight;
  const [from, to] = [member.from, member.to].map((spot) => world.nodes.id[layout.jointAt(spot)] ?? NO_ID);
  const line = layout.lineOf(member);
  const reach = rules.materials[material].maxLength - SLACK;
  if (to !== NO_ID || member.part !== 'post' || lengthOf(line) <= reach)
    return link(material, from, to, line);
  const end = pointAlong(line, fractionOf(reach, lengthOf(line)));
  return link(material, from, to, segmentBetween({ x: line.ax, y: line.ay }, end));
}

/** What a cell lacks, in the order to build it. Each entry lists the members that would do, best first. */
export function gapsIn(layout: FortLayout, room: Room): Member[][] {
  const [back, front] = [layout.post(room), layout.frontPost(room)];
  const posts = [back, front].filter(({ from, to }) => from.floor !== to.floor);
  const gaps = [...posts, layout.beam({ ...room, floor: room.floor + 1 })]
    .filter((member) => layout.strutAt(member) === NO_ROW)
    .map((member) => [member]);
  if (posts.length < 2) {
    // A triangle's beam may be too long to found a joint. The post above that foundation is not.
    const above = { ...room, floor: room.floor + 1 };
    const footless = [layout.post(above), layout.frontPost(above)].filter(
      ({ from }) => from.floor === layout.grid.groundFloor(from.line) && layout.jointAt(from) === NO_ROW,
    );
    return [...footless.map((member) => [member]), ...gaps];
  }

  const diagonals: Member[] = [
    { part: 'diagonal', from: back.from, to: front.to },
    { part: 'diagonal', from: front.from, to: back.to },
  ];
  if (diagonals.some((member) => layout.strutAt(member) !== NO_ROW)) return gaps;
  // Neighbours lean opposite ways, unless sag or slope has made one diagonal clearly the shorter.
  if ((room.column + room.floor) & 1) diagonals.reverse();
  if (lengthOf(layout.lineOf(diagonals[0])) > lengthOf(layout.lineOf(diagonals[1])) + 4 * SLACK)
    diagonals.reverse();
  return [...gaps, diagonals];
}

/** Every planned cell, lowest first and then nearest the reactor's front. */
export function plannedRooms(layout: FortLayout): Room[] {
  const rooms: Room[] = [];
  for (const [column, roof] of layout.skyline) {
    for (let floor = layout.grid.bottomOf(column); floor < roof; floor++) rooms.push({ column, floor });
  }
  return rooms.toSorted((a, b) => a.floor - b.floor || Math.abs(a.column - 1) - Math.abs(b.column - 1));
}

export function isInLane(layout: FortLayout, lanes: readonly Lane[], member: Member): boolean {
  const line = layout.lineOf(member);
  return lanes.some((lane) => crosses(lane.line, line));
}

/** A wall that has come to block a gun is opened, and one that no gun needs open is closed. */
export function refit(layout: FortLayout, lanes: readonly Lane[], member: Member): MaterialIndex | undefined {
  const { world, rules, catalogue } = layout.sight;
  const strut = layout.strutAt(member);
  if (strut === NO_ROW || deviceOnStrut(world, strut) !== NO_ROW) return undefined;
  const { foreground, door, opensTo } = materialOf(world, rules, strut);
  const isWall = member.part === 'beam' || member.from.line > 0;
  if (door || (!foreground && !isWall)) return undefined;
  if (isInLane(layout, lanes, member)) return foreground ? (opensTo ?? catalogue.bracing) : undefined;
  return foreground ? undefined : catalogue.timber;
}

/** Puts back the starting fort's struts that lie on no grid, such as its guy ropes, while both joints stand. */
export function relinkStartingFort({ world, rules, fort }: Sight, nth: number): Command | undefined {
  const { struts } = rules.scenario;
  if (struts.length === 0) return undefined;
  const { a, b, material } = struts[nth % struts.length];
  const [from, to] = [a, b].map((node) => makeId(SCENARIO_ISSUER, node, ID_ROLE.node));
  const [fromRow, toRow] = [from, to].map((id) => ownedRowWithId(world.nodes, fort, id));
  if (fromRow === NO_ROW || toRow === NO_ROW) return undefined;
  if (strutBetween(world, topologyOf(world, rules).adjacency, fromRow, toRow) !== NO_ROW) return undefined;
  return link(material, from, to, { ax: 0, ay: 0, bx: 0, by: 0 });
}
