// A sound is plain data: a few layers of tone or noise, each with its own envelope.

/** A frequency that slides from the first value to the second over a layer's length. */
export type HzRange = readonly [fromHz: number, toHz: number];

type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth';

export interface SoundFilter {
  readonly type: 'lowpass' | 'bandpass' | 'highpass';
  readonly hz: HzRange;
  readonly q: number;
}

export interface SoundLayer {
  /** A layer with no tone is noise. */
  readonly tone?: { readonly wave: Wave; readonly hz: HzRange };
  readonly filter?: SoundFilter;
  /** The approximate peak, where 1 is full scale. */
  readonly gain: number;
  readonly seconds: number;
  readonly delaySeconds?: number;
  /** The layer swells for `attackSeconds`, holds for `holdSeconds`, and then dies away. */
  readonly attackSeconds?: number;
  readonly holdSeconds?: number;
  /** A tone's vibrato. */
  readonly wobble?: { readonly hz: number; readonly cents: number };
}

export interface SynthSound {
  readonly name: string;
  readonly layers: readonly SoundLayer[];
  /** The distance outside the view at which the sound is half as loud. */
  readonly carryMetres?: number;
  /** Sounds of one name that come closer together than this are heard as one. */
  readonly gapSeconds?: number;
  /** An interface sound keeps its exact pitch, and is never dropped for the noise of battle. */
  readonly isSignal?: boolean;
}

type LayerGroup = SoundLayer | readonly SoundLayer[];
type Extras = Partial<SoundLayer>;

export function toneSoundLayer(
  wave: Wave,
  hz: HzRange | number,
  seconds: number,
  gain: number,
  more?: Extras,
): SoundLayer {
  return { tone: { wave, hz: typeof hz === 'number' ? [hz, hz] : hz }, seconds, gain, ...more };
}

export function noiseSoundLayer(
  filter: SoundFilter,
  seconds: number,
  gain: number,
  extras?: Extras,
): SoundLayer {
  return { filter, seconds, gain, ...extras };
}

/** Makes a function that describes filters of one type, whose frequency may slide. */
const filterOfType =
  (type: SoundFilter['type'], defaultQ = 0) =>
  (from: number, to = from, q = defaultQ): SoundFilter => ({ type, hz: [from, to], q });
export const lowPass = filterOfType('lowpass');
export const highPass = filterOfType('highpass');
export const bandPass = filterOfType('bandpass', 1.5);

export function delaySoundLayers(seconds: number, ...layers: LayerGroup[]): SoundLayer[] {
  return layers.flat().map((layer) => ({ ...layer, delaySeconds: (layer.delaySeconds ?? 0) + seconds }));
}

/** The sound of struck wood. */
export function knockSoundLayers(hz: number, gain: number): SoundLayer[] {
  return [
    toneSoundLayer('triangle', [hz, hz * 0.7], 0.1, gain),
    noiseSoundLayer(bandPass(hz * 4, hz * 3, 2), 0.05, gain * 0.7),
  ];
}

/** Struck metal. A free bar's overtones are not whole multiples, and the high ones die first. */
export function clangSoundLayers(hz: number, seconds: number, gain: number): SoundLayer[] {
  return [1, 2.76, 5.4].map((ratio, at) =>
    toneSoundLayer('sine', hz * ratio, seconds / (1 + at), gain / (1.6 + at)),
  );
}

/** The sound at half speed: an octave lower, and twice as long. */
export function slowSoundToHalfSpeed(sound: SynthSound): SynthSound {
  const halve = <Part extends { hz: HzRange }>(part?: Part) =>
    part && { ...part, hz: [part.hz[0] / 2, part.hz[1] / 2] as const };
  const layers = sound.layers.map((layer) => ({
    ...layer,
    tone: halve(layer.tone),
    filter: halve(layer.filter),
    seconds: 2 * layer.seconds,
    delaySeconds: 2 * (layer.delaySeconds ?? 0),
  }));
  return { ...sound, name: `slow ${sound.name}`, layers };
}

export function soundSeconds({ layers }: SynthSound): number {
  return Math.max(...layers.map(({ delaySeconds = 0, seconds }) => delaySeconds + seconds));
}

/** A sound without its name, which the table that holds it supplies. */
export function soundFromLayers(layers: LayerGroup[], options?: Omit<SynthSound, 'name' | 'layers'>) {
  return { layers: layers.flat(), ...options };
}
