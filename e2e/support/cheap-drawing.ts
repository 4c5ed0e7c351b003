// Page scripts that make drawing cheap. Without a graphics card, one fully drawn page would starve all others.

export function throttleFrames() {
  const draw = requestAnimationFrame;
  const cancelled = new Set();
  window.requestAnimationFrame = (frame) => {
    const id = setTimeout(() => draw((time) => cancelled.delete(id) || frame(time)), 80);
    return id;
  };
  window.cancelAnimationFrame = (id) => cancelled.add(id);
}

/** The game does all the work of a frame, but no triangle is filled, no canvas shown and no animation repeated. */
export function disablePainting() {
  const gl = WebGLRenderingContext.prototype;
  gl.drawArrays = gl.drawElements = () => {};
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { animation-iteration-count: 1 !important } canvas { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}
