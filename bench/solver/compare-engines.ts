// Times every engine on the same ticks of the same sway, and checks each against the reference as it goes.
import assert from 'node:assert';
import { TICKS_PER_SECOND } from '../../src/fixed';
import type { PhysicsEngine, JointPositions } from './engines/engine';
import { solverEngine, wholeTickEngine } from './engines/strutfall';
import type { OtherEngines } from './other-engines';
import type { TrussScene } from './scene';
import { median } from '../statistics';
import { batchTimerOf, mapValues, timeInTurns } from '../timing';

const SCHEDULE = { turns: 60, callsPerTurn: 10 };

/** In every second, the median joint must travel further than this. One turn may straddle the end of a swing. */
const MIN_TRAVEL_MM = 1;
const TURNS_PER_SECOND = TICKS_PER_SECOND / SCHEDULE.callsPerTurn;
/** An engine whose error is more than this share of the sway has not been given the same scene. */
const MAX_ERROR_SHARE = 0.1;

const distancesMm = (from: JointPositions, to: JointPositions) =>
  from.map(({ x, y }, joint) => 1000 * Math.hypot(to[joint].x - x, to[joint].y - y));

function minTravelInOneSecond(moves: readonly number[]): number {
  const seconds = moves.slice(TURNS_PER_SECOND - 1).map((_, at) => moves.slice(at, at + TURNS_PER_SECOND));
  return Math.min(...seconds.map((second) => second.reduce((sum, move) => sum + move)));
}

const onThisThread = ({ tick, pose }: PhysicsEngine) => ({ time: batchTimerOf(tick), pose });

export async function compareEngines(scene: TrussScene, others: OtherEngines) {
  const reference = others.engine('reference');
  const engines = {
    solver: onThisThread(solverEngine(scene)),
    wholeTick: onThisThread(wholeTickEngine(scene)),
    box2d: others.engine('box2d'),
    box2dDefault: others.engine('box2dDefault'),
    rapier: others.engine('rapier'),
    planck: others.engine('planck'),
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
    const minTravelMm = minTravelInOneSecond(movesMm);
    assert(errorMm < swayMm * MAX_ERROR_SHARE, `${name} is off by ${errorMm} mm in a sway of ${swayMm} mm.`);
    assert(minTravelMm > MIN_TRAVEL_MM, `${name} comes to rest: ${minTravelMm} mm in a second.`);
    return { tickMs, errorMm, minTravelMm };
  });
  return { struts: scene.rules.scenario.struts.length, swayMm, engines: results };
}
