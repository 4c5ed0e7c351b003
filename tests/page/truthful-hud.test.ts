// What the HUD, its captions and the tips state, checked against what the simulation does.
import { describe, expect, test } from 'vitest';
import { ONE, POINT } from '../../src/fixed';
import { toolStats } from '../../src/scenes/hud/tool-stats';
import { controlsHint } from '../../src/scenes/hud/hint';
import { stocksOf } from '../../src/scenes/hud/stocks';
import { describeBindings } from '../../src/scenes/input/bindings';
import { InputController } from '../../src/scenes/input/controller';
import { describeSapperGoal } from '../../src/scenes/input/field-captions';
import { DEFAULT_MATCH_OPTIONS, LEFT, RIGHT, Viewpoint } from '../../src/sim';
import { AIMING_TIPS, TIPS } from '../../src/ui/coach/tips';
import { formatCount } from '../../src/match/format-count';
import { describeRefusal, formatRate } from '../../src/view/words';
import { rulesWith } from '../support/content';
import { Site } from '../support/site';
import { stage } from '../support/stage';

const options = { incomeShares: [2 * ONE, ONE / 2] };
const viewOf = ({ world, rules }, player = LEFT) => new Viewpoint(world, rules, player);

/** What the left fort gains of a stock in a second, measured over four. */
function gainOf(site, stock) {
  site.world.forts[stock][LEFT] = 0;
  return site.after({ seconds: 4 }).world.forts[stock][LEFT] / POINT / 4;
}

describe('under an income handicap', () => {
  test('an outpost pays what its caption says, after as long as it says', () => {
    const site = new Site(rulesWith({}, 'meadow'), { ...DEFAULT_MATCH_OPTIONS, ...options });
    const [x] = site.rules.map.outposts;
    const read = () => describeSapperGoal(viewOf(site), { x }).map(({ text }) => text);
    const earlier = { metal: gainOf(site, 'metal'), energy: gainOf(site, 'energy') };
    site.world.props.count = 0;
    site.tick([{ kind: 'send', x }]).until(() => site.world.outposts.claimTicks[0] >= 120);
    const [wait, pay] = read();
    const seconds = site.until(() => site.world.outposts.team[0] === LEFT);
    expect(wait).toBe(`Outpost: stand in it for ${Math.ceil(seconds)} s`);
    const [metal, energy] = ['metal', 'energy'].map((stock) =>
      Math.round(gainOf(site, stock) - earlier[stock]),
    );
    expect(pay).toBe(`Metal +${metal}/s, energy +${energy}/s`);
  });

  test('a device earns what its tooltip says, in this map’s wind', () => {
    const tune = { turbine: { MetalIncome: 4, EnergyIncome: 40, Upkeep: 10 } };
    const site = stage('Stand("turbine", -15, 40)', { tune, options, map: { wind: 1.5 } }).after({
      seconds: 2,
    });
    expect(Object.fromEntries(toolStats(viewOf(site), site.rule('turbine')))).toMatchObject({
      Metal: `up to +${Math.round(gainOf(site, 'metal'))}/s`,
      Energy: `up to +${Math.round(gainOf(site, 'energy'))}/s`,
    });
  });
});

test('the metal income on show is what comes in when there is too little energy to run the mines', () => {
  const tune = { battery: { MetalIncome: 40, Upkeep: 100 }, reactor: { MetalIncome: 5, EnergyIncome: 25 } };
  const site = stage('Stand("reactor", -30) Stand("battery", -15)', { tune });
  site.world.forts.energy[LEFT] = 0;
  const [{ income }] = stocksOf(site.after({ seconds: 1 }), LEFT);
  expect([formatRate(income), Math.round(gainOf(site, 'metal'))]).toEqual(['+15/s', 15]);
});

test('a mod’s small figures do not read as nothing, and its names take the right article', () => {
  const tune = {
    battery: { MetalIncome: 0.3 },
    workshop: { Name: 'Armoury' },
    'mortar-shell': { SplashRadius: 0 },
  };
  const site = stage('', { tune });
  const rows = (name) => Object.fromEntries(toolStats(viewOf(site), site.rule(name)));
  expect(rows('battery').Metal).toBe('+0.3/s');
  expect(rows('mortar')).not.toHaveProperty('Blast');
  const locked = { refusal: 'locked', requires: site.rule('workshop').index };
  expect(describeRefusal(viewOf(site), locked)).toBe('Needs an armoury');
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
  const view = viewOf(stage(`Stand("${gun}", -15)`));
  const told = AIMING_TIPS.flatMap(
    (tip) => tip.advise(view, { mode: 'aiming', guns: { rows: [0] } }).text ?? [],
  );
  expect(told).toEqual(advice.map((text) => expect.stringMatching(text)));
});

test('the sapper is not sent to what the map does not have', () => {
  const site = stage().after({ seconds: 91 });
  expect(TIPS.find(({ name }) => name === 'sapper').advise(viewOf(site), { mode: 'building' })).toBe(false);
});

test('a spectator’s help names the forts by their teams', () => {
  const rows = describeBindings(true, RIGHT).flatMap((group) => group.rows);
  expect(rows).toContainEqual({ gesture: 'H', meaning: 'Orange’s fort' });
  expect(JSON.stringify(rows)).not.toMatch(/your|their|alert/i);
});

test('the hint offers a shot only to a player who has a gun, once the truce is over', () => {
  const hintAt = (site) =>
    controlsHint(new InputController(Object.assign(viewOf(site), { session: { silenceMs: 0 } })));
  const armed = stage('Stand("sniper", -15)', { options: { truceTicks: 60 } });
  expect(hintAt(stage())).not.toMatch(/gun/i);
  expect(hintAt(armed)).toContain('Guns wait for the truce to end');
  expect(hintAt(armed.after({ seconds: 1 }))).toContain('Drag from a gun to fire it');
});
