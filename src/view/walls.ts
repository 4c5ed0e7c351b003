// The boards behind each triangle of a fort. They stop nothing: they make a truss look like a building.
import { materialOf, type Rules, type World } from '../sim';
import type { Brush } from './brush';
import { mix } from './palette';
import type { Presentation } from './presentation';

/** By team, and dull enough for timber to stand out against. */
const BOARDS = [0x7088ac, 0x96726a, 0x86868c];
const SOOT = 0x352c2c;

interface Wall {
  /** Rows of `nodes`: the squarest corner, the end of the more level edge from it, and the third. */
  readonly corners: readonly [number, number, number];
  readonly struts: readonly number[];
}

/** By the arrangement of struts that they were found in. */
const known = new WeakMap<object, Wall[]>();

export function findWalls(world: World, rules: Rules): Wall[] {
  const { struts, nodes } = world;
  const strutsUpFrom = Array.from({ length: nodes.count }, () => new Map<number, number>());
  for (let strut = 0; strut < struts.count; strut++) {
    const [a, b] = [struts.a[strut], struts.b[strut]];
    if (!materialOf(world, rules, strut).tensionOnly) strutsUpFrom[Math.min(a, b)].set(Math.max(a, b), strut);
  }
  const walls: Wall[] = [];
  strutsUpFrom.forEach((neighbours, a) => {
    for (const [b, ab] of neighbours) {
      for (const [c, bc] of strutsUpFrom[b]) {
        const ac = neighbours.get(c);
        if (ac === undefined) continue;
        const lengths = [bc, ac, ab].map((strut) => struts.restLength[strut]);
        const corner = [a, b, c][lengths.indexOf(Math.max(...lengths))];
        const [one, other] = [a, b, c].filter((joint) => joint !== corner);
        const isLeveller =
          Math.abs(nodes.y[one] - nodes.y[corner]) < Math.abs(nodes.y[other] - nodes.y[corner]);
        walls.push({
          corners: isLeveller ? [corner, one, other] : [corner, other, one],
          struts: [ab, bc, ac],
        });
      }
    }
  });
  return walls;
}

export function drawWalls(brush: Brush, shown: Presentation): void {
  const { world, rules } = shown;
  const { struts, nodes, tick } = world;
  const { at } = shown.nodes;
  const walls = known.get(world.structureStamp) ?? findWalls(world, rules);
  known.set(world.structureStamp, walls);
  for (const { corners, struts: sides } of walls) {
    const [a, b, c] = [at[corners[0]], at[corners[1]], at[corners[2]]];
    if (!brush.mayShow(a, b) && !brush.mayShow(b, c) && !brush.mayShow(c, a)) continue;
    let harm = 0;
    let isBuilt = true;
    for (const strut of sides) {
      harm += 1 - struts.hp[strut] / materialOf(world, rules, strut).hitPoints;
      isBuilt &&= tick >= struts.readyTick[strut];
    }
    const colour = BOARDS[world.teamOf(nodes.fort[corners[0]])];
    if (isBuilt)
      brush.triangle('boards', a, b, c, harm > 0 ? mix(colour, SOOT, Math.min(harm / 3, 0.6)) : colour);
  }
}
