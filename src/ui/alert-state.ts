import { signal } from '@preact/signals';
import { describeError, Notice, type Remedy } from './notice';

/** The latest message for the page's alert box. */
export class AlertState {
  readonly latest = signal<{ text: string; action?: Remedy; atMs: number }>();

  /** `navigationCount` changes whenever the player leaves a screen. */
  constructor(private readonly navigationCount: () => number) {}

  /** Undefined clears the alert. */
  readonly show = (text: string | undefined, action?: Remedy): void => {
    this.latest.value = text === undefined ? undefined : { text, action, atMs: performance.now() };
  };

  /** If the error has a recovery action, the alert's button applies it, then calls `retry` unless the player left. */
  readonly showError = (error: unknown, retry?: () => unknown): void => {
    const action = error instanceof Notice ? error.remedy : undefined;
    const apply = async () => {
      const countAtClick = this.navigationCount();
      this.show(undefined);
      try {
        await action?.apply();
        if (countAtClick === this.navigationCount()) await retry?.();
      } catch (failure) {
        this.showError(failure, retry);
      }
    };
    this.show(describeError(error), action && { label: action.label, apply });
  };
}
