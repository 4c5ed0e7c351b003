// The player's preferences. They are stored in this browser, and apply in all of its tabs.
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';

export const SETTINGS_KEY = 'strutfall.settings';
const VERSION = 1;

const texts = v.fallback(v.record(v.string(), v.string()), {});

/** A missing or invalid value takes its default, and leaves the others as they are. */
const ChoicesSchema = v.object({
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.7),
  isMuted: v.fallback(v.boolean(), false),
  motion: v.fallback(v.picklist(['system', 'reduced', 'full']), 'system'),
  showsTips: v.fallback(v.boolean(), true),
  scrolling: v.fallback(v.picklist(['automatic', 'zooms', 'pans']), 'automatic'),
  /** The `KeyboardEvent.code` of each action that has been rebound. */
  keys: texts,
  /** What is printed on the keys, by code, as far as the browser has told. */
  keyCaps: texts,
});

export type SettingValues = v.InferOutput<typeof ChoicesSchema>;

const StoredSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));

const reducedMotionQuery = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(reducedMotionQuery?.matches ?? false);

function readStored() {
  try {
    return v.parse(StoredSchema, localStorage.getItem(SETTINGS_KEY));
  } catch {
    return { version: VERSION };
  }
}

function load() {
  const stored = readStored();
  const isKnown = stored.version === VERSION;
  const trouble = `Your settings are of version ${stored.version}, and this game reads version ${VERSION}. The defaults apply, and a change here replaces what was stored.`;
  return { ...v.parse(ChoicesSchema, isKnown ? stored : {}), trouble: isKnown ? undefined : trouble };
}

const chosen = signal(load());
const current = computed(() => {
  const { motion } = chosen.value;
  const reducesMotion = motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
  return { ...chosen.value, reducesMotion };
});
type Settings = Readonly<typeof current.value>;

/**
 * The current settings. A component or effect that reads a member runs again when the settings change. `trouble`
 * says why the settings could not be read or stored.
 */
export const settings = {} as Settings;
for (const name of Object.keys(current.value) as (keyof Settings)[])
  Object.defineProperty(settings, name, { enumerable: true, get: () => current.value[name] });

export function changeSettings(change: Partial<SettingValues>): void {
  const choices = { ...chosen.peek(), ...change };
  let trouble: string | undefined;
  try {
    localStorage.setItem(
      SETTINGS_KEY,
      JSON.stringify({ version: VERSION, ...v.parse(ChoicesSchema, choices) }),
    );
  } catch {
    trouble = 'This browser lets the game store nothing, so these settings last for this visit only.';
  }
  chosen.value = { ...choices, trouble };
}

/** Imports another browser's stored settings, but only those that are still at their default here. */
export function importSettingsOverDefaults(text: string): void {
  const stored = v.safeParse(StoredSchema, text);
  if (!stored.success || stored.output.version !== VERSION || readStored().version !== VERSION) return;
  const [ours, theirs, defaults] = [settings, stored.output, {}].map((each) => v.parse(ChoicesSchema, each));
  const isDefault = (choices: SettingValues, name: keyof SettingValues) =>
    JSON.stringify(choices[name]) === JSON.stringify(defaults[name]);
  // Key caps are not imported, since they describe another keyboard.
  const names = (Object.keys(defaults) as (keyof SettingValues)[]).filter(
    (name) => name !== 'keyCaps' && isDefault(ours, name) && !isDefault(theirs, name),
  );
  if (names.length > 0) changeSettings(Object.fromEntries(names.map((name) => [name, theirs[name]])));
}

reducedMotionQuery?.addEventListener('change', ({ matches }) => (systemReducesMotion.value = matches));
globalThis.addEventListener?.('storage', ({ key }) => {
  if (key === SETTINGS_KEY) chosen.value = load();
});

export const isAudioSilenced = () => settings.isMuted || settings.volume === 0;

/** Mutes or unmutes. Unmuting at zero volume also raises the volume, or nothing would be heard. */
export function toggleMute(): void {
  changeSettings(isAudioSilenced() ? { isMuted: false, volume: settings.volume || 0.5 } : { isMuted: true });
}
