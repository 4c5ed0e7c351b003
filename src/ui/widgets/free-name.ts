import { LONGEST_NAME } from '../../content/schema/values';

/** The first of `name`, "name 2", "name 3"… that is not taken. A numbered name is cut to fit `maxChars`. */
export function freeName(name: string, taken: readonly string[], maxChars = LONGEST_NAME): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++)
    free = `${name.slice(0, maxChars - ` ${number}`.length)} ${number}`;
  return free;
}

/** Copies the list, adding a number to each name that an earlier item has. */
export function withDistinctNames<Each extends { readonly name: string }>(named: readonly Each[]): Each[] {
  const names: string[] = [];
  return named.map((each) => ({ ...each, name: names[names.push(freeName(each.name, names)) - 1] }));
}
