import { midpoint, TICKS_PER_SECOND, type Ticks } from '../../fixed';
import { deviceKindOf, fortRows, Viewpoint } from '../../sim';
import type { Command, FieldEvent, Fort, Rules, SimEvent, World } from '../../sim';
import { segmentEndsInMetres, rowPositionInMetres, pointToMetres } from '../space';
import { blastSound, gunSound } from './weapon-sounds';
import { soundCue, type SoundCue, type SoundName } from './sound-cue';
import { strutBuiltSound, strutSnapSound } from './fort-sounds';

/** A gun that reloads faster than this makes no sound when it is ready. */
const SLOW_RELOAD_TICKS: Ticks = 4 * TICKS_PER_SECOND;
const COUNTED_SECONDS = [1, 2, 3];

/** The sounds of an event, as `listener` hears it. A spectator passes no `listener`. */
export function eventSounds(rules: Rules, listener: Viewpoint | undefined, event: SimEvent): SoundCue[] {
  const at = 'at' in event ? pointToMetres(event.at) : undefined;
  switch (event.kind) {
    case 'carried-out':
      return event.player === listener?.player ? commandSounds(rules, event.command) : [];
    case 'refused':
      return event.player === listener?.player && event.command.kind !== 'steer' ? [soundCue('refusal')] : [];
    case 'strut-lost': {
      const middle = pointToMetres(midpoint(event.line));
      if (event.cause === 'recycled') return [soundCue('recycle', middle)];
      if (event.cause === 'fallen') return [soundCue('crash', middle)];
      if (event.cause === 'burnt') return [soundCue('crumble', middle)];
      return [{ sound: strutSnapSound(rules.materials[event.material]), at: middle }];
    }
    case 'device-lost':
      return [soundCue(event.cause === 'recycled' ? 'recycle' : 'wreck', at)];
    case 'ignited':
      return [soundCue('ignite', at)];
    case 'fired': {
      const sound = gunSound(rules, rules.devices[event.device]);
      return sound ? [{ sound, at }] : [];
    }
    case 'traced': {
      const isBeam = rules.projectiles[event.projectile].flight === 'beam';
      return event.struck
        ? [soundCue(isBeam ? 'beam hit' : 'bullet hit', segmentEndsInMetres(event.line)[1])]
        : [];
    }
    case 'burst':
      return [{ sound: blastSound(rules.projectiles[event.projectile]), at }];
    case 'shot-down':
      return [soundCue('shot down', at)];
    default: {
      const noise = fieldSoundName(rules, event);
      const alert = listener && FIELD_ALERTS[event.kind]?.[Number(event.team !== listener.team)];
      return [...(noise ? [soundCue(noise, at)] : []), ...(alert ? [soundCue(alert)] : [])];
    }
  }
}

function commandSounds({ materials }: Rules, command: Command): SoundCue[] {
  const { kind } = command;
  if (kind === 'build' || kind === 'extrude')
    return [{ sound: strutBuiltSound(materials[command.material]) }];
  if (kind === 'mount' || kind === 'repair') return [soundCue(kind)];
  return kind === 'keepFiring' || kind === 'send' ? [soundCue('click')] : [];
}

const FIELD_ALERTS: Partial<Record<FieldEvent['kind'], [ours?: SoundName, theirs?: SoundName]>> = {
  'sapper-lost': ['bad news'],
  'sapper-returned': ['finished'],
  'outpost-taken': ['good news', 'bad news'],
  'outpost-lost': ['bad news'],
  'charge-planted': [undefined, 'alarm'],
  'charge-defused': ['bad news', 'good news'],
  'too-deep': ['refusal'],
  'no-landing': ['refusal'],
};

function fieldSoundName({ field }: Rules, event: FieldEvent): SoundName | undefined {
  const isBoat = 'vehicle' in event && field.vehicles[event.vehicle].travels === 'water';
  if (event.kind === 'chipped') {
    if (event.hitsLeft === 0) return 'rubble';
    return field.props[event.prop].scrapPerHit > 0 ? 'pick on scrap' : 'pick on rock';
  }
  const noises: Partial<Record<FieldEvent['kind'], SoundName>> = {
    'sapper-struck': 'blow',
    'sapper-lost': 'fall',
    'charge-planted': 'mount',
    'charge-defused': 'snuff',
    called: isBoat ? 'boat bell' : 'whinny',
    mounted: 'saddle',
    dismounted: 'saddle',
    smashed: 'crash',
    swell: 'splash',
    hungry: 'whinny',
    fed: 'munch',
    'vehicle-lost': isBoat ? 'splash' : 'whinny',
  };
  return noises[event.kind];
}

/** The sounds of timers that have run out after the tick `since`. A spectator has no `fort`. */
export function expiredTimerSounds(
  world: World,
  rules: Rules,
  fort: Fort | undefined,
  since: Ticks,
): SoundCue[] {
  const { devices, match } = world;
  const hasCome = (tick: Ticks) => tick > since && tick <= world.tick;
  const cues: SoundCue[] = [];
  for (const endTick of [match.truceEndTick[0], match.timeLimitTick[0]])
    if (COUNTED_SECONDS.some((seconds) => hasCome(endTick - seconds * TICKS_PER_SECOND)))
      cues.push(soundCue('countdown'));
  if (hasCome(match.truceEndTick[0])) cues.push(soundCue('truce over'));

  for (const row of fort === undefined ? [] : fortRows(devices, fort)) {
    if (hasCome(devices.readyTick[row])) cues.push(soundCue('finished'));
    const isSlow = (deviceKindOf(world, rules, row).weapon?.reloadTicks ?? 0) >= SLOW_RELOAD_TICKS;
    if (isSlow && hasCome(devices.reloadedTick[row]))
      cues.push(soundCue('reloaded', rowPositionInMetres(devices, row)));
  }
  return cues;
}
