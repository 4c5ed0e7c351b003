const WINDOW_MS = 1000;
/** A display that saves power draws 30 frames a second, which will do. */
const FEWEST_FRAMES = 24;
/** The first second goes on painting pictures and compiling shaders, and any other may meet a hiccup. */
const SLOW_WINDOWS_TO_GIVE_UP = 3;

/** Judges a run of frames. */
export class FrameWatch {
  private verdict: 'unknown' | 'smooth' | 'slow' = 'unknown';
  private window = { frames: 0, ms: 0 };
  private slowWindows = 0;

  note(frameMs: number): typeof this.verdict {
    this.window.frames++;
    this.window.ms += frameMs;
    if (this.window.ms < WINDOW_MS) return this.verdict;
    this.slowWindows = this.window.frames < FEWEST_FRAMES ? this.slowWindows + 1 : 0;
    this.window = { frames: 0, ms: 0 };
    if (this.slowWindows === 0) this.verdict = 'smooth';
    if (this.slowWindows >= SLOW_WINDOWS_TO_GIVE_UP) this.verdict = 'slow';
    return this.verdict;
  }
}
