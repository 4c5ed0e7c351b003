import { ContentError } from '../content';
import { ReplayError } from '../match/replay';

/** Whatever the file system or the decoder objects to becomes a message about that file. */
export function refusingAsFile<Value>(file: string, verb: 'read' | 'written', work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!(error instanceof ReplayError) && !syscall) throw error;
    // A file's own words may be quoted, and must not steer the terminal.
    const message = syscall
      ? `It cannot be ${verb} (${code})`
      : (error as Error).message.replace(/\p{Cc}/gu, ' ');
    throw new ContentError([{ file, message }]);
  }
}
