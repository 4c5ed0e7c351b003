/** "A", "A and B", "A, B and C". */
export const joinWithAnd = (words: readonly string[]) => new Intl.ListFormat('en-GB').format(words);

export const joinModNames = (mods: readonly { name: string }[]) => joinWithAnd(mods.map(({ name }) => name));

/** "mod A", or "mods A and B". */
export const formatModList = (names: readonly string[]) =>
  `${names.length > 1 ? 'mods' : 'mod'} ${joinWithAnd(names)}`;
