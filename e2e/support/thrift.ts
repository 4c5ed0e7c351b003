// Without a graphics card, one page that is drawn in full takes the cores from every other. These run in the page.

export function restBetweenFrames() {
  const draw = requestAnimationFrame;
  const cancelled = new Set();
  window.requestAnimationFrame = (frame) => {
    const id = setTimeout(() => draw((time) => cancelled.delete(id) || frame(time)), 80);
    return id;
  };
  window.cancelAnimationFrame = (id) => cancelled.add(id);
}

/** The game does all the work of a frame, but no triangle is filled, no canvas shown and no animation repeated. */
export function leaveUnpainted() {
  const gl = WebGLRenderingContext.prototype;
  gl.drawArrays = gl.drawElements = () => {};
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { animation-iteration-count: 1 !important } canvas { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}
