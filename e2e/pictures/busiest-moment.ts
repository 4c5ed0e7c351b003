import { readContentFromDisk } from '../../src/cli/content-files';
import { METRE, TICKS_PER_SECOND } from '../../src/fixed';
import { botDuelMatchOptions, playBotDuel } from '../../src/match/duel';
import { decodeReplay, ReplayRecorder } from '../../src/match/replay';
import { ReplayPlayback } from '../../src/match/replay/playback';
import { SimRollbackAdapter } from '../../src/match/sim-rollback-adapter';
import { deviceKindOf, matchResultOf, rowsOf, fortRows, PLAYER_FORTS } from '../../src/sim';

/** The ticks to search: late enough that the forts are big, and have heavy guns. */
const SEARCH_TICKS = { from: 6 * 60 * TICKS_PER_SECOND, to: 9 * 60 * TICKS_PER_SECOND };
/** A fireball looks best this many ticks after it bursts. */
const FIREBALL_AGE_TICKS = { from: 9, to: 16 };
const RECENT_TICKS = 40;

/** How much there is to see at a fort. A little of everything is worth more than much of one thing. */
function scoreOf(world, rules, fort, recent) {
  const { struts, devices, projectiles } = world;
  const { from, to } = rules.map.zones[fort];
  const isInView = (x, y) => x > from - 3 * METRE && x < to + 3 * METRE && y < 12 * METRE;
  const eventsAged = (kind, minTicks, maxTicks) =>
    recent.filter(
      (event) =>
        event.kind === kind && world.tick - event.tick >= minTicks && world.tick - event.tick <= maxTicks,
    );
  const blastMetres = eventsAged('burst', FIREBALL_AGE_TICKS.from, FIREBALL_AGE_TICKS.to)
    .filter(({ at }) => isInView(at.x, at.y))
    .reduce((sum, { projectile }) => sum + rules.projectiles[projectile].splashRadius / METRE, 0);
  if (blastMetres === 0) return 0;
  const isOwn = ({ team }) => team === fort;
  const cappedScore = (maxScore, scoreEach, things) => Math.min(scoreEach * things.length, maxScore);
  return (
    Math.min(4 * blastMetres, 14) +
    cappedScore(5, 1, eventsAged('strut-lost', FIREBALL_AGE_TICKS.from, RECENT_TICKS).filter(isOwn)) +
    cappedScore(5, 5, eventsAged('fired', 1, 2).filter(isOwn)) +
    cappedScore(
      8,
      2,
      fortRows(struts, fort).filter((row) => struts.burnTicks[row] > 0),
    ) +
    cappedScore(
      8,
      2,
      rowsOf(projectiles).filter((row) => isInView(projectiles.x[row], projectiles.y[row])),
    ) +
    cappedScore(
      20,
      2.5,
      fortRows(devices, fort).filter((row) => deviceKindOf(world, rules, row).weapon),
    )
  );
}

/** A duel's replay file, and the tick and the fort at which there is most to see. */
export function findBusiestMoment(map: string, seed: number, names: [string, string]) {
  const { rules, ruleset } = readContentFromDisk({ map });
  const options = botDuelMatchOptions(seed);
  const content = { rules, ruleset, modNames: [] };
  const recorder = new ReplayRecorder({ content, options, names, version: 'picture', startedAtMs: 0 });
  playBotDuel(rules, ['hard', 'hard'], seed, { capTicks: SEARCH_TICKS.to, onTick: recorder.record });
  const file = recorder.toFile();

  const game = new SimRollbackAdapter(rules, options);
  const { world } = game;
  const playback = new ReplayPlayback(decodeReplay(file), game);
  playback.seek(SEARCH_TICKS.from);
  let recent = [];
  game.observer = {
    beforeTick() {},
    beforeRollback() {},
    onEvent: (event) => recent.push({ ...event, tick: world.tick }),
  };
  let best = { tick: 0, fort: 0, score: 0 };
  for (; playback.tick < playback.lastTick && !matchResultOf(world); playback.advance()) {
    recent = recent.filter(({ tick }) => world.tick - tick < RECENT_TICKS);
    for (const fort of PLAYER_FORTS) {
      const score = scoreOf(world, rules, fort, recent);
      if (score > best.score) best = { tick: world.tick, fort, score };
    }
  }
  if (best.score === 0) throw new Error(`Nothing bursts late in the duel with seed ${seed}. Try another.`);
  return { file: Buffer.from(file), ...best };
}
