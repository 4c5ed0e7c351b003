// Runs in the page: plays sounds through the game's own mixer into a buffer, and measures what comes out.
import { MAX_VOICES, SoundMixer } from '../../src/view/sound/mixer';
import { CENTRED_SOUND } from '../../src/view/sound/placement';
import { soundSeconds } from '../../src/view/sound/sound-layers';

const SAMPLE_RATE_HZ = 44_100;
/** Silence before the first sound. The compressor starts at reduced gain, and takes this long to release. */
const LEAD_SECONDS = 0.5;
const MIN_AUDIBLE_LEVEL = 0.002;

/** Each play is `[sound, placement, delaySeconds]`. */
async function render(plays) {
  let seed = 1;
  Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const seconds = Math.max(...plays.map(([sound, , delay = 0]) => delay + soundSeconds(sound)));
  const audio = new OfflineAudioContext(
    2,
    Math.ceil((LEAD_SECONDS + seconds + 0.3) * SAMPLE_RATE_HZ),
    SAMPLE_RATE_HZ,
  );
  const mixer = new SoundMixer(audio);
  let voices = 0;
  for (const when of new Set(plays.map(([, , delay = 0]) => delay))) {
    void audio.suspend(LEAD_SECONDS + when).then(() => {
      for (const [sound, placement, delay = 0] of plays)
        if (delay === when) voices += Number(mixer.play(sound, placement ?? CENTRED_SOUND));
      return audio.resume();
    });
  }
  const buffer = await audio.startRendering();
  return {
    voices,
    channels: [0, 1].map((at) => buffer.getChannelData(at).subarray(LEAD_SECONDS * SAMPLE_RATE_HZ)),
  };
}

const powerOf = (samples) => samples.reduce((sum, each) => sum + each * each, 0);

export async function measureSounds(plays) {
  const { voices, channels } = await render(plays);
  const [left, right] = channels;
  const window = SAMPLE_RATE_HZ / 20;
  const windows = Array.from({ length: left.length / window }, (_, at) =>
    channels.reduce((sum, each) => sum + powerOf(each.subarray(at * window, (at + 1) * window)), 0),
  );
  const slopes = left.map((each, at) => each - (left[at - 1] ?? 0));
  return {
    spareVoices: MAX_VOICES - voices,
    peak: Math.max(...channels.map((each) => each.reduce((most, one) => Math.max(most, Math.abs(one)), 0))),
    /** The RMS of the loudest 50 ms, in dB below full scale. */
    loudnessDb: 10 * Math.log10(Math.max(...windows) / (2 * window)),
    seconds:
      left.findLastIndex((each, at) => Math.abs(each) + Math.abs(right[at]) > MIN_AUDIBLE_LEVEL) /
      SAMPLE_RATE_HZ,
    rightShare: powerOf(right) / (powerOf(left) + powerOf(right)),
    /** The root mean square frequency. */
    brightnessHz: (Math.sqrt(powerOf(slopes) / powerOf(left)) * SAMPLE_RATE_HZ) / (2 * Math.PI),
  };
}
