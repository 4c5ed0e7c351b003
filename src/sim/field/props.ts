// Props: scrap heaps and rocks. They are one kind of thing, and only a prop's entry in Lua makes it solid.
import { ONE, scale, type Distance } from '../../fixed';
import { NO_ROW, type PropKind, type Rules, type World } from '../model';

export function isCover(prop: PropKind): boolean {
  return prop.blocksMovement || prop.blocksShots;
}

/** The nearest unbroken prop within `reach` of x that `suits` accepts, or NO_ROW. A tie goes to the one in front. */
export function nearestProp(
  { props }: World,
  from: { x: Distance; facing: number; reach: Distance },
  suits: (prop: number) => boolean = () => true,
): number {
  let nearest = NO_ROW;
  let least = from.reach;
  for (let prop = 0; prop < props.count; prop++) {
    const ahead = (props.x[prop] - from.x) * from.facing;
    const isNearer = Math.abs(ahead) < least || ahead === least || (nearest === NO_ROW && -ahead === least);
    if (isNearer && props.hitsLeft[prop] > 0 && suits(prop)) [nearest, least] = [prop, Math.abs(ahead)];
  }
  return nearest;
}

export function propKindOf({ props }: World, rules: Rules, prop: number): PropKind {
  return rules.field.props[props.kind[prop]];
}

/** The radius of a prop's solid core, which shrinks with each hit. */
export function radiusOfProp(world: World, rules: Rules, prop: number): Distance {
  const { radius, hits, smallestShare } = propKindOf(world, rules, prop);
  const worn = Math.trunc(((ONE - smallestShare) * (hits - world.props.hitsLeft[prop])) / hits);
  return scale(radius, ONE - worn);
}

export function blocksMovement(world: World, rules: Rules, prop: number): boolean {
  return world.props.hitsLeft[prop] > 0 && propKindOf(world, rules, prop).blocksMovement;
}

/** The unbroken cover whose edge is within `probe` ahead of x, or NO_ROW. */
export function coverAhead(world: World, rules: Rules, x: Distance, facing: number, probe: Distance): number {
  return nearestProp(world, { x, facing, reach: Infinity }, (prop) => {
    const ahead = (world.props.x[prop] - x) * facing;
    return (
      ahead > 0 && blocksMovement(world, rules, prop) && ahead - radiusOfProp(world, rules, prop) <= probe
    );
  });
}
