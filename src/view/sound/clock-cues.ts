import { TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { deviceOf, rowsOwned, type Fort, type Rules, type World } from '../../sim';
import { toMetres } from '../space';
import { cue, type Cue } from './cue';

/** A quicker gun would never stop saying that it is ready. */
const SLOW_RELOAD_TICKS: Ticks = 4 * TICKS_PER_SECOND;
const COUNTED_SECONDS = [1, 2, 3];

/** The sounds of timers that have run out after `sinceTick`. A watcher has no `side`. */
export function cuesOfClocks(world: World, rules: Rules, fort: Fort | undefined, sinceTick: Ticks): Cue[] {
  const { devices, match } = world;
  const hasCome = (tick: Ticks) => tick > sinceTick && tick <= world.tick;
  const cues: Cue[] = [];
  for (const endTick of [match.truceEndTick[0], match.timeLimitTick[0]])
    if (COUNTED_SECONDS.some((seconds) => hasCome(endTick - seconds * TICKS_PER_SECOND)))
      cues.push(cue('countdown'));
  if (hasCome(match.truceEndTick[0])) cues.push(cue('truce over'));

  for (const row of fort === undefined ? [] : rowsOwned(devices, fort)) {
    if (hasCome(devices.readyTick[row])) cues.push(cue('finished'));
    const isSlow = (deviceOf(world, rules, row).weapon?.reloadTicks ?? 0) >= SLOW_RELOAD_TICKS;
    if (isSlow && hasCome(devices.reloadedTick[row]))
      cues.push(cue('reloaded', toMetres({ x: devices.x[row], y: devices.y[row] })));
  }
  return cues;
}
