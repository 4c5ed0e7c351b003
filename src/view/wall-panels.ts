// The boards behind each triangle of a fort. They stop nothing: they make a truss look like a building.
import { materialOf, type Rules, type World } from '../sim';
import type { SpriteBatch } from './sprite-batch';
import { mixColours } from './palette';
import type { MatchPresentation } from './presentation';

/** The boards' colours by team, dull enough for timber to stand out against. */
const BOARDS = [0x7088ac, 0x96726a, 0x86868c];
const SOOT = 0x352c2c;

interface WallPanel {
  /** Rows of `nodes`: the squarest corner, the end of the more level edge from it, and the third. */
  readonly corners: readonly [number, number, number];
  readonly struts: readonly number[];
}

/** The panels found so far, by the `structureStamp` of the struts that they were found in. */
const panelCache = new WeakMap<object, WallPanel[]>();

export function findWallPanels(world: World, rules: Rules): WallPanel[] {
  const { struts, nodes } = world;
  const strutsUpFrom = Array.from({ length: nodes.count }, () => new Map<number, number>());
  for (let strut = 0; strut < struts.count; strut++) {
    const [a, b] = [struts.a[strut], struts.b[strut]];
    if (!materialOf(world, rules, strut).tensionOnly) strutsUpFrom[Math.min(a, b)].set(Math.max(a, b), strut);
  }
  const walls: WallPanel[] = [];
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

export function drawWallPanels(batch: SpriteBatch, presentation: MatchPresentation): void {
  const { world, rules } = presentation;
  const { struts, nodes, tick } = world;
  const { at } = presentation.nodes;
  const walls = panelCache.get(world.structureStamp) ?? findWallPanels(world, rules);
  panelCache.set(world.structureStamp, walls);
  for (const { corners, struts: sides } of walls) {
    const [a, b, c] = [at[corners[0]], at[corners[1]], at[corners[2]]];
    if (!batch.mayShow(a, b) && !batch.mayShow(b, c) && !batch.mayShow(c, a)) continue;
    let damage = 0;
    let isBuilt = true;
    for (const strut of sides) {
      damage += 1 - struts.hp[strut] / materialOf(world, rules, strut).hitPoints;
      isBuilt &&= tick >= struts.readyTick[strut];
    }
    const colour = BOARDS[world.teamOf(nodes.fort[corners[0]])];
    const tint = damage > 0 ? mixColours(colour, SOOT, Math.min(damage / 3, 0.6)) : colour;
    if (isBuilt) batch.triangle('boards', a, b, c, tint);
  }
}
