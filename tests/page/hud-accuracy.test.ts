// What the HUD, its captions and the tips state, checked against what the simulation does.
import { describe, expect, test } from 'vitest';
import { ONE, POINT } from '../../src/fixed';
import { toolStats } from '../../src/scenes/hud/tool-stats';
import { controlsHint } from '../../src/scenes/hud/hint';
import { fortStocks } from '../../src/scenes/hud/stocks';
import { describeBindings } from '../../src/scenes/input/bindings';
import { InputController } from '../../src/scenes/input/controller';
import { describeSapperGoal } from '../../src/scenes/input/field-captions';
import { DEFAULT_MATCH_OPTIONS, LEFT_TEAM, RIGHT_TEAM, Viewpoint } from '../../src/sim';
import { AIMING_TIPS, TIPS } from '../../src/ui/coach/tips';
import { formatCount } from '../../src/match/format-count';
import { describeRefusal, formatRate } from '../../src/view/player-text';
import { rulesWith } from '../support/content';
import { TestMatch } from '../support/test-match';
import { matchWithScene } from '../support/scene';

const options = { incomeShares: [2 * ONE, ONE / 2] };
const viewOf = ({ world, rules }, player = LEFT_TEAM) => new Viewpoint(world, rules, player);

/** What the left fort gains of a stock in a second, measured over four. */
function gainOf(game, stock) {
  game.world.forts[stock][LEFT_TEAM] = 0;
  return game.after({ seconds: 4 }).world.forts[stock][LEFT_TEAM] / POINT / 4;
}

describe('under an income handicap', () => {
  test('an outpost pays what its caption says, after as long as it says', () => {
    const game = new TestMatch(rulesWith({}, 'meadow'), { ...DEFAULT_MATCH_OPTIONS, ...options });
    const [x] = game.rules.map.outposts;
    const read = () => describeSapperGoal(viewOf(game), { x }).map(({ text }) => text);
    const earlier = { metal: gainOf(game, 'metal'), energy: gainOf(game, 'energy') };
    game.world.props.count = 0;
    game.tick([{ kind: 'send', x }]).until(() => game.world.outposts.claimTicks[0] >= 120);
    const [wait, pay] = read();
    const seconds = game.until(() => game.world.outposts.team[0] === LEFT_TEAM);
    expect(wait).toBe(`Outpost: stand in it for ${Math.ceil(seconds)} s`);
    const [metal, energy] = ['metal', 'energy'].map((stock) =>
      Math.round(gainOf(game, stock) - earlier[stock]),
    );
    expect(pay).toBe(`Metal +${metal}/s, energy +${energy}/s`);
  });

  test('a device earns what its tooltip says, in this map’s wind', () => {
    const tune = { turbine: { MetalIncome: 4, EnergyIncome: 40, Upkeep: 10 } };
    const game = matchWithScene('Stand("turbine", -15, 40)', { tune, options, map: { wind: 1.5 } }).after({
      seconds: 2,
    });
    expect(Object.fromEntries(toolStats(viewOf(game), game.rule('turbine')))).toMatchObject({
      Metal: `up to +${Math.round(gainOf(game, 'metal'))}/s`,
      Energy: `up to +${Math.round(gainOf(game, 'energy'))}/s`,
    });
  });
});

test('the metal income on show is what comes in when there is too little energy to run the mines', () => {
  const tune = { battery: { MetalIncome: 40, Upkeep: 100 }, reactor: { MetalIncome: 5, EnergyIncome: 25 } };
  const game = matchWithScene('Stand("reactor", -30) Stand("battery", -15)', { tune });
  game.world.forts.energy[LEFT_TEAM] = 0;
  const [{ income }] = fortStocks(game.after({ seconds: 1 }), LEFT_TEAM);
  expect([formatRate(income), Math.round(gainOf(game, 'metal'))]).toEqual(['+15/s', 15]);
});

test('a mod’s small figures do not read as nothing, and its names take the right article', () => {
  const tune = {
    battery: { MetalIncome: 0.3 },
    workshop: { Name: 'Armoury' },
    'mortar-shell': { SplashRadius: 0 },
  };
  const game = matchWithScene('', { tune });
  const rows = (name) => Object.fromEntries(toolStats(viewOf(game), game.rule(name)));
  expect(rows('battery').Metal).toBe('+0.3/s');
  expect(rows('mortar')).not.toHaveProperty('Blast');
  const locked = { refusal: 'locked', requires: game.rule('workshop').index };
  expect(describeRefusal(viewOf(game), locked)).toBe('Needs an armoury');
  expect([0, 1, 2].map((count) => formatCount(count, 'rollback'))).toEqual([
    '0 rollbacks',
    '1 rollback',
    '2 rollbacks',
  ]);
});

test.each([
  ['sniper', [/click what you want to hit/]],
  ['laser', [/click what you want to hit/]],
  ['cannon', [/aim above/]],
  ['emp', [/aim above/]],
  ['mortar', [/Aim near the gun/]],
  ['swarm', [/painted target/]],
  ['flak', []],
])('the aiming tip fits the %s', (gun, advice) => {
  const view = viewOf(matchWithScene(`Stand("${gun}", -15)`));
  const told = AIMING_TIPS.flatMap(
    (tip) => tip.advise(view, { mode: 'aiming', guns: { rows: [0] } }).text ?? [],
  );
  expect(told).toEqual(advice.map((text) => expect.stringMatching(text)));
});

test('the sapper is not sent to what the map does not have', () => {
  const game = matchWithScene().after({ seconds: 91 });
  expect(TIPS.find(({ name }) => name === 'sapper').advise(viewOf(game), { mode: 'building' })).toBe(false);
});

test('a spectator’s help names the forts by their teams', () => {
  const rows = describeBindings(true, RIGHT_TEAM).flatMap((group) => group.rows);
  expect(rows).toContainEqual({ gesture: 'H', meaning: 'Orange’s fort' });
  expect(JSON.stringify(rows)).not.toMatch(/your|their|alert/i);
});

test('the hint offers a shot only to a player who has a gun, once the truce is over', () => {
  const hintAt = (game) =>
    controlsHint(new InputController(Object.assign(viewOf(game), { session: { silenceMs: 0 } })));
  const armed = matchWithScene('Stand("sniper", -15)', { options: { truceTicks: 60 } });
  expect(hintAt(matchWithScene())).not.toMatch(/gun/i);
  expect(hintAt(armed)).toContain('Guns wait for the truce to end');
  expect(hintAt(armed.after({ seconds: 1 }))).toContain('Drag from a gun to fire it');
});
