import { expect, test } from 'vitest';
import { SeededRandom } from '../../src/fixed';
import { isInDugout, LEFT_TEAM } from '../../src/sim';
import { fieldMatch, rock, scrap } from '../field/field-match';
import { arena } from './arena';

/** Hills, lakes and islets, with a pier on every bank, and all else wherever it is dry. */
function wilderness(seed) {
  const random = new SeededRandom(seed);
  const waves = [0, 1, 2].map(() => [
    random.between(5, 25) / 10,
    random.between(5, 45) / 100,
    random.below(60) / 10,
  ]);
  const ground = (x) =>
    Math.min(1, Math.max(0, (62 - Math.abs(x)) / 8)) *
    waves.reduce((sum, [height, rate, phase]) => sum + height * Math.sin(rate * x + phase), 0);
  const waterLevel = -random.between(2, 25) / 10;
  const places = Array.from({ length: 131 }, (_, at) => at - 65);
  const dry = places.filter((x) => ground(x) > waterLevel);
  const some = (count) => Array.from({ length: count }, () => random.pick(dry));
  return fieldMatch({
    ground,
    waterLevel,
    rock: [{ from: -100, to: 100 }],
    piers: dry.filter((x) => Math.min(ground(x - 1), ground(x + 1)) <= waterLevel).slice(0, 16),
    troughs: [-76, ...some(2)],
    outposts: some(3),
    props: [...some(4).map(rock), ...some(4).map(scrap)],
    tune: { Field: { ExplosiveChance: 0.5 } },
  });
}

test.each([1, 2, 3, 4, 5, 6])(
  'in wilderness %i the bot takes every outpost and heap, and comes home',
  (seed) => {
    const { rules, world } = wilderness(seed);
    const match = arena(rules, { world, seed, level: seed % 2 ? 'normal' : 'hard', delay: 3 });
    const leftToDo = () => ({
      outposts: world.outposts.team.subarray(0, 3).filter((team) => team !== LEFT_TEAM).length,
      heaps: world.props.kind
        .subarray(0, world.props.count)
        .filter((kind) => rules.field.props[kind].scrapPerHit > 0).length,
      wayHome: Number(!isInDugout(world, rules, LEFT_TEAM)),
    });
    for (let seconds = 0; seconds < 400 && Object.values(leftToDo()).some(Boolean); seconds += 5)
      match.play(5);
    expect(leftToDo()).toEqual({ outposts: 0, heaps: 0, wayHome: 0 });
  },
);
