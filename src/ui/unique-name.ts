import { MAX_CONTENT_NAME_CHARS } from '../content/schema/values';

/** The first of `name`, "name 2", "name 3"… that is not taken. A numbered name is cut to fit `maxChars`. */
export function uniqueName(
  name: string,
  taken: readonly string[],
  maxChars = MAX_CONTENT_NAME_CHARS,
): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++)
    free = `${name.slice(0, maxChars - ` ${number}`.length)} ${number}`;
  return free;
}

/** Copies the list, adding a number to each name that an earlier item has. */
export function withDuplicateNamesNumbered<Each extends { readonly name: string }>(
  named: readonly Each[],
): Each[] {
  const names: string[] = [];
  return named.map((each) => ({ ...each, name: names[names.push(uniqueName(each.name, names)) - 1] }));
}
