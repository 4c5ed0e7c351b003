import { midpoint } from '../../fixed';
import { Viewpoint, type Command, type FieldEvent, type Rules, type SimEvent } from '../../sim';
import { endsOf, toMetres } from '../space';
import { blastSound, gunSound } from './arms';
import { cue, type Cue, type SoundName } from './cue';
import { fittingSound, snapSound } from './works';

/** What an event sounds like to the player of `side`, or with no side to a watcher. */
export function cuesOfEvent(rules: Rules, listener: Viewpoint | undefined, event: SimEvent): Cue[] {
  switch (event.kind) {
    case 'carried-out':
      return event.player === listener?.player ? cuesOfOrder(rules, event.command) : [];
    case 'refused':
      return event.player === listener?.player && event.command.kind !== 'steer' ? [cue('refusal')] : [];
    case 'strut-lost': {
      const at = toMetres(midpoint(event.line));
      if (event.cause === 'recycled') return [cue('recycle', at)];
      if (event.cause === 'fallen') return [cue('crash', at)];
      return [
        event.cause === 'burnt'
          ? cue('crumble', at)
          : { sound: snapSound(rules.materials[event.material]), at },
      ];
    }
    case 'device-lost':
      return [cue(event.cause === 'recycled' ? 'recycle' : 'wreck', toMetres(event.at))];
    case 'ignited':
      return [cue('ignite', toMetres(event.at))];
    case 'fired': {
      const sound = gunSound(rules, rules.devices[event.device]);
      return sound ? [{ sound, at: toMetres(event.at) }] : [];
    }
    case 'traced': {
      const isBeam = rules.projectiles[event.projectile].flight === 'beam';
      return event.struck ? [cue(isBeam ? 'beam hit' : 'bullet hit', endsOf(event.line)[1])] : [];
    }
    case 'burst':
      return [{ sound: blastSound(rules.projectiles[event.projectile]), at: toMetres(event.at) }];
    case 'shot-down':
      return [cue('shot down', toMetres(event.at))];
    default: {
      const noise = noiseInField(rules, event);
      const news = listener && FIELD_NEWS[event.kind]?.[Number(event.team !== listener.team)];
      return [...(noise ? [cue(noise, toMetres(event.at))] : []), ...(news ? [cue(news)] : [])];
    }
  }
}

function cuesOfOrder({ materials }: Rules, command: Command): Cue[] {
  const { kind } = command;
  if (kind === 'build' || kind === 'extrude') return [{ sound: fittingSound(materials[command.material]) }];
  if (kind === 'mount' || kind === 'repair') return [cue(kind)];
  return kind === 'keepFiring' || kind === 'send' ? [cue('click')] : [];
}

const FIELD_NEWS: Partial<Record<FieldEvent['kind'], [ours?: SoundName, theirs?: SoundName]>> = {
  'sapper-lost': ['bad news'],
  'sapper-returned': ['finished'],
  'outpost-taken': ['good news', 'bad news'],
  'outpost-lost': ['bad news'],
  'charge-planted': [undefined, 'alarm'],
  'charge-defused': ['bad news', 'good news'],
  'too-deep': ['refusal'],
  'no-landing': ['refusal'],
};

function noiseInField({ field }: Rules, event: FieldEvent): SoundName | undefined {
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
