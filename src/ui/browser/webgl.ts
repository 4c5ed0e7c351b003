import { NO_WEBGL, Notice } from '../notice';

let isKnownToWork = false;

/** Call before anything that leads to a match, so that no friend is left facing a player who cannot see it. */
export function requireWebGl(): void {
  if (isKnownToWork) return;
  const context = document.createElement('canvas').getContext('webgl');
  if (!context) throw new Notice(NO_WEBGL);
  context.getExtension('WEBGL_lose_context')?.loseContext();
  isKnownToWork = true;
}
