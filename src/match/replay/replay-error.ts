/** A replay, a saved game or a keyframe that cannot be used. The message says why, down to the tick and field. */
export class ReplayError extends Error {
  /** `playerMessage` is the simpler text that a player is shown. */
  constructor(
    message: string,
    readonly playerMessage = 'It is damaged',
  ) {
    super(message);
  }
}

export const NEWER_VERSION_MESSAGE = 'It was made by a newer version of the game';

/** A ReplayError whose message can be shown to a player as it is. */
export const playerFacingReplayError = (words: string) => new ReplayError(words, words);

/** Runs `read`, and adds the name of the part to any ReplayError that it throws. */
export function labelReplayErrors<Value>(part: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    throw new ReplayError(`${part} is damaged: ${error.message}`, error.playerMessage);
  }
}
