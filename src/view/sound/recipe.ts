// A sound is plain data: a few layers of tone or noise, each with its own envelope.

/** From its first value to its second, over the layer's length. */
export type Sweep = readonly [fromHz: number, toHz: number];

type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth';

export interface Filter {
  readonly type: 'lowpass' | 'bandpass' | 'highpass';
  readonly hz: Sweep;
  readonly q: number;
}

export interface Layer {
  /** With none, it is noise. */
  readonly tone?: { readonly wave: Wave; readonly hz: Sweep };
  readonly filter?: Filter;
  /** About its peak, where 1 is full scale. */
  readonly gain: number;
  readonly seconds: number;
  readonly delaySeconds?: number;
  /** It swells for this long, holds, and dies away in the rest of its time. */
  readonly attackSeconds?: number;
  readonly holdSeconds?: number;
  /** A tone's vibrato. */
  readonly wobble?: { readonly hz: number; readonly cents: number };
}

export interface Sound {
  readonly name: string;
  readonly layers: readonly Layer[];
  /** Outside the view, it is half as loud at this distance. */
  readonly carryMetres?: number;
  /** Sounds of one name that come closer together than this are heard as one. */
  readonly gapSeconds?: number;
  /** Always at its written pitch, and never dropped for the noise of battle. */
  readonly isSignal?: boolean;
}

type LayerGroup = Layer | readonly Layer[];
type Extras = Partial<Layer>;

export function tone(wave: Wave, hz: Sweep | number, seconds: number, gain: number, extras?: Extras): Layer {
  return { tone: { wave, hz: typeof hz === 'number' ? [hz, hz] : hz }, seconds, gain, ...extras };
}

export function noise(filter: Filter, seconds: number, gain: number, extras?: Extras): Layer {
  return { filter, seconds, gain, ...extras };
}

export const low = (from: number, to = from): Filter => ({ type: 'lowpass', hz: [from, to], q: 0 });
export const high = (from: number, to = from): Filter => ({ type: 'highpass', hz: [from, to], q: 0 });
export const band = (from: number, to = from, q = 1.5): Filter => ({ type: 'bandpass', hz: [from, to], q });

export function after(seconds: number, ...layers: LayerGroup[]): Layer[] {
  return layers.flat().map((layer) => ({ ...layer, delaySeconds: (layer.delaySeconds ?? 0) + seconds }));
}

/** Wood, struck. */
export function knock(hz: number, gain: number): Layer[] {
  return [tone('triangle', [hz, hz * 0.7], 0.1, gain), noise(band(hz * 4, hz * 3, 2), 0.05, gain * 0.7)];
}

/** Metal, struck. A free bar's overtones are not whole multiples, and the high ones die first. */
export function clang(hz: number, seconds: number, gain: number): Layer[] {
  return [1, 2.76, 5.4].map((ratio, at) => tone('sine', hz * ratio, seconds / (1 + at), gain / (1.6 + at)));
}

/** As a tape at half speed: an octave down, and twice as long. */
export function slowed(sound: Sound): Sound {
  const halve = <Part extends { hz: Sweep }>(part?: Part) =>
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

export function secondsOf({ layers }: Sound): number {
  return Math.max(...layers.map(({ delaySeconds = 0, seconds }) => delaySeconds + seconds));
}

/** A sound without its name, which the table that holds it supplies. */
export function soundOf(layers: LayerGroup[], options?: Omit<Sound, 'name' | 'layers'>) {
  return { layers: layers.flat(), ...options };
}
