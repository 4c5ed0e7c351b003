import { version as release } from '../../../package.json';

/** Two builds of one release can play together only if their simulation and protocol are the same. */
export const version = `${release}+${import.meta.env.PLAY_DIGEST}`;
