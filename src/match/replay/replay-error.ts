/** A replay, a saved game or a keyframe that cannot be used. The message says why, in a player's words. */
export class ReplayError extends Error {}

/** Runs `read`, and says which part was at fault if it refuses. */
export function readingPart<Value>(part: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof ReplayError ? new ReplayError(`${part} is damaged: ${error.message}`) : error;
  }
}
