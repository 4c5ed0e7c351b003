// The interface's sounds: clicks, alarms and fanfares.
import { delaySoundLayers, lowPass, soundFromLayers, toneSoundLayer, type SoundLayer } from './sound-layers';

/** The frequency of a note, given in semitones above middle C. */
const hzOf = (note: number) => 261.63 * 2 ** (note / 12);

function chime(...notes: number[]) {
  return notes.map((note, at) =>
    toneSoundLayer('triangle', hzOf(note), 0.45, 0.14, { delaySeconds: 0.09 * at }),
  );
}

function horn(notes: readonly number[], seconds: number) {
  return notes.map((note) =>
    toneSoundLayer('sawtooth', hzOf(note), seconds, 0.24 / Math.sqrt(notes.length), {
      filter: lowPass(2200, 700),
      attackSeconds: 0.03,
      holdSeconds: 0.45 * seconds,
      wobble: { hz: 5.5, cents: 7 },
    }),
  );
}

const beep = (hz: number, seconds: number, gain: number) =>
  toneSoundLayer('square', hz, seconds, gain, { filter: lowPass(hz * 4), holdSeconds: seconds / 2 });
const twoTone = [beep(740, 0.2, 0.11), ...delaySoundLayers(0.17, beep(554, 0.24, 0.11))];

const signal = (layers: (SoundLayer | SoundLayer[])[], gapSeconds?: number) =>
  soundFromLayers(layers, { gapSeconds, isSignal: true });

export const UI_SOUNDS = {
  click: signal([toneSoundLayer('triangle', [900, 600], 0.05, 0.12)]),
  refusal: signal([beep(165, 0.1, 0.11), delaySoundLayers(0.11, beep(131, 0.16, 0.11))], 0.25),
  alarm: signal([twoTone, delaySoundLayers(0.42, twoTone)], 0.8),
  finished: signal(chime(12, 19), 0.3),
  'good news': signal(chime(7, 12, 16), 0.3),
  'bad news': signal(chime(3, 0, -4), 0.3),
  countdown: signal([beep(523, 0.12, 0.09)]),
  'truce over': signal([horn([-5], 0.3), delaySoundLayers(0.25, horn([0, -12], 1.2))]),
  victory: signal([
    [-5, 0, 4].flatMap((note, at) => delaySoundLayers(0.16 * at, horn([note], 0.22))),
    delaySoundLayers(0.48, horn([7, 0], 0.45)),
    delaySoundLayers(0.85, horn([4], 0.2)),
    delaySoundLayers(1.02, horn([-12, 4, 7, 12], 1.9)),
  ]),
  defeat: signal([
    [-2, -4, -5].flatMap((note, at) => delaySoundLayers(0.45 * at, horn([note], 0.6))),
    delaySoundLayers(1.35, horn([-24, -17, -12, -9], 2)),
  ]),
  'match over': signal([horn([-5, 0], 0.45), delaySoundLayers(0.4, horn([-12, -5, 2], 1.5))]),
};
