import type { Vec } from '../space';
import { WEAPON_SOUNDS } from './weapon-sounds';
import { FIELD_SOUNDS } from './field-sounds';
import type { SynthSound } from './sound-layers';
import { UI_SOUNDS } from './ui-sounds';
import { FORT_SOUNDS } from './fort-sounds';

/** The sounds that are the same under any rules, by name. */
export const BUILT_IN_SOUNDS = { ...WEAPON_SOUNDS, ...FORT_SOUNDS, ...FIELD_SOUNDS, ...UI_SOUNDS };
export type SoundName = keyof typeof BUILT_IN_SOUNDS;

/** A sound to play now. */
export interface SoundCue {
  readonly sound: SynthSound;
  /** The source's position in metres. A sound with none is played centred and at full volume. */
  readonly at?: Vec;
  readonly gain?: number;
  readonly delaySeconds?: number;
  /** The event that caused the sound, so that a rollback can stop it. */
  readonly cause?: unknown;
}

export function soundCue(name: SoundName, at?: Vec, gain?: number): SoundCue {
  return { sound: { name, ...BUILT_IN_SOUNDS[name] }, at, gain };
}
