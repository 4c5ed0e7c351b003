import { NO_WEBGL_TEXT, UserFacingError } from '../errors';

let isKnownToWork = false;

/** Throws if WebGL is missing. Called before a lobby too, so that nobody faces a player who cannot see the match. */
export function requireWebGl(): void {
  if (isKnownToWork) return;
  const context = document.createElement('canvas').getContext('webgl');
  if (!context) throw new UserFacingError(NO_WEBGL_TEXT);
  context.getExtension('WEBGL_lose_context')?.loseContext();
  isKnownToWork = true;
}

export function hasGraphicsCard() {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(gl?.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}
