// Times every engine on the same ticks of the same sway, and checks each against the reference as it goes.
import assert from 'node:assert';
import { TICKS_PER_SECOND } from '../../src/fixed';
import type { Engine, Pose } from './engines/engine';
import { solverEngine, wholeTickEngine } from './engines/strutfall';
import type { Rivals } from './rivals';
import type { Scene } from './scene';
import { median } from '../statistics';
import { mapValues, timeInTurns, timerOf } from '../timing';

const SCHEDULE = { turns: 60, callsPerTurn: 10 };

/** In every second, the median joint must travel further than this. One turn may straddle the end of a swing. */
const LEAST_TRAVEL_MM = 1;
const TURNS_PER_SECOND = TICKS_PER_SECOND / SCHEDULE.callsPerTurn;
/** An engine that strays by more of the sway than this has not been given the same scene. */
const MOST_ERROR_SHARE = 0.1;

const distancesMm = (from: Pose, to: Pose) =>
  from.map(({ x, y }, joint) => 1000 * Math.hypot(to[joint].x - x, to[joint].y - y));

function leastInOneSecond(moves: readonly number[]): number {
  const seconds = moves.slice(TURNS_PER_SECOND - 1).map((_, at) => moves.slice(at, at + TURNS_PER_SECOND));
  return Math.min(...seconds.map((second) => second.reduce((sum, move) => sum + move)));
}

const local = ({ tick, pose }: Engine) => ({ time: timerOf(tick), pose });

export async function raceEngines(scene: Scene, rivals: Rivals) {
  const reference = rivals.engine('reference');
  const engines = {
    solver: local(solverEngine(scene)),
    wholeTick: local(wholeTickEngine(scene)),
    box2d: rivals.engine('box2d'),
    box2dDefault: rivals.engine('box2dDefault'),
    rapier: rivals.engine('rapier'),
    planck: rivals.engine('planck'),
  };

  const start = await reference.pose();
  let swayMm = 0;
  const records = mapValues(engines, ({ pose }) => ({
    pose,
    last: start,
    errorMm: 0,
    movesMm: [] as number[],
  }));
  async function checkMotion(): Promise<void> {
    await reference.time(SCHEDULE.callsPerTurn);
    const truth = await reference.pose();
    swayMm = Math.max(swayMm, ...distancesMm(start, truth));
    for (const record of Object.values(records)) {
      const pose = await record.pose();
      record.movesMm.push(median(distancesMm(record.last, pose)));
      record.errorMm = Math.max(record.errorMm, ...distancesMm(truth, pose));
      record.last = pose;
    }
  }

  const timers = mapValues(engines, ({ time }) => time);
  const results = mapValues(await timeInTurns(timers, SCHEDULE, checkMotion), (tickMs, name) => {
    const { errorMm, movesMm } = records[name];
    const leastTravelMm = leastInOneSecond(movesMm);
    assert(errorMm < swayMm * MOST_ERROR_SHARE, `${name} strays ${errorMm} mm in a sway of ${swayMm} mm.`);
    assert(leastTravelMm > LEAST_TRAVEL_MM, `${name} comes to rest: ${leastTravelMm} mm in a second.`);
    return { tickMs, errorMm, leastTravelMm };
  });
  return { struts: scene.rules.scenario.struts.length, swayMm, engines: results };
}
