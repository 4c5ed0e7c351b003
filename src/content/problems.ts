/** An error or a warning about a file of a mod or a map. */
export interface ContentProblem {
  readonly file: string;
  /** What to change. Starts with the line number, if Lua gives one. */
  readonly message: string;
}

/** Receives each warning: something that does not stop a mod, but that its author should see. */
export type ContentWarningListener = (warning: ContentProblem) => void;

/** A mistake in a mod, a map or received rules. Its message is for their author. */
export class ContentError extends Error {
  constructor(readonly problems: readonly ContentProblem[]) {
    super(problems.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  }
}

/** The keys that lead to a value in a ruleset, such as ['Materials', 6, 'Stiffness']. */
export type RulesetKeyPath = readonly (string | number)[];

/** A mistake in a ruleset that has not yet been traced to a file. */
export interface RulesetFault {
  readonly path: RulesetKeyPath;
  readonly message: string;
}

export type RulesetFaultReporter = (path: RulesetKeyPath, message: string) => void;

/** Lines are cut to this length, since the hints' patterns are slow on a very long line. */
const MAX_LINE_CHARS = 1000;

/** The line of `source` whose number starts an error `message`, plus `offset`. Empty if there is no such line. */
export function sourceLineOfError(message: string, source = '', offset = 0): string {
  const index = Number(/^line (\d+)/.exec(message)?.[1]) - 1 + offset;
  return source.split(/\r\n?|\n/)[index]?.slice(0, MAX_LINE_CHARS) ?? '';
}

export function throwContentError(file: string, message: string): never {
  throw new ContentError([{ file, message }]);
}

/** A rejection handler that turns a ContentError into undefined, and rethrows any other error. */
export function ignoreContentError(error: unknown): undefined {
  if (!(error instanceof ContentError)) throw error;
}

/** Returns what `work` returns, or the ContentError that it throws. */
export function catchContentError<Result>(work: () => Result): Result | ContentError {
  try {
    return work();
  } catch (error) {
    if (error instanceof ContentError) return error;
    throw error;
  }
}
