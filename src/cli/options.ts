import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAP_NAME } from '../content/lua';

export const EXIT_CODES = { failed: 1, wrongUsage: 2 } as const;

/** The limit of the --ticks option. An hour of play is 216,000 ticks. */
export const MAX_CLI_TICKS = 10_000_000;

export function numberParser(low: number, high: number) {
  return (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Expected a number from ${low} to ${high}.`);
  };
}

export function integerParser(low: number, high: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${low} to ${high}.`);
  };
}

/** The argument parser for an option that may be given several times. */
export const collectRepeatedOption = (value: string, earlier: string[] = []) => [...earlier, value];

export const modOption = () =>
  new Option('--mod <dir>', 'a mod folder or zip; may be given several times').argParser(
    collectRepeatedOption,
  );

export const mapOption = () =>
  new Option('--map <map>', "a shipped map's name, or a file").default(DEFAULT_MAP_NAME);

export const jsonOption = () => new Option('--json', 'print the result as JSON');

export const seedsOption = (count: number) =>
  new Option('--seeds <n>', 'how many matches to play').argParser(integerParser(1, 100_000)).default(count);

export const firstSeedOption = () =>
  new Option('--first-seed <s>', "the first match's seed")
    .argParser(integerParser(0, 2_000_000_000))
    .default(1);
