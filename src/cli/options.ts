import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_MAP_NAME } from '../content/lua';

export const EXIT = { failed: 1, wrongUsage: 2 } as const;
export const EXIT_HELP =
  'Exit status: 0 all well; 1 a desync, a failed check, bad content, or a failure to serve or to write; 2 wrong usage.';

/** An hour of play is 216,000. */
export const MOST_TICKS = 10_000_000;

export function numberFrom(low: number, high: number) {
  return (text: string): number => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Expected a number from ${low} to ${high}.`);
  };
}

export function wholeNumberFrom(low: number, high: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${low} to ${high}.`);
  };
}

/** For an option that may be given several times. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const modOption = () =>
  new Option('--mod <dir>', 'a mod folder or zip; may be given several times').argParser(collect);

export const mapOption = () =>
  new Option('--map <map>', "a shipped map's name, or a file").default(DEFAULT_MAP_NAME);

export const jsonOption = () => new Option('--json', 'print the result as JSON');

export const seedsOption = (count: number) =>
  new Option('--seeds <n>', 'how many matches to play').argParser(wholeNumberFrom(1, 100_000)).default(count);

export const firstSeedOption = () =>
  new Option('--first-seed <s>', "the first match's seed")
    .argParser(wholeNumberFrom(0, 2_000_000_000))
    .default(1);
