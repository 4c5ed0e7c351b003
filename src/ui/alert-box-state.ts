import { signal } from '@preact/signals';
import { describeError, UserFacingError, type ErrorAlertAction } from './errors';

/** The latest message for the page's alert box. */
export class AlertBoxState {
  readonly latest = signal<{ text: string; action?: ErrorAlertAction; atMs: number }>();

  /** `navigationCount` changes whenever the player leaves a screen. */
  constructor(private readonly navigationCount: () => number) {}

  /** Undefined clears the alert. */
  readonly show = (text: string | undefined, action?: ErrorAlertAction): void => {
    this.latest.value = text === undefined ? undefined : { text, action, atMs: performance.now() };
  };

  /** If the error has a recovery action, the alert's button applies it, then calls `retry` unless the player left. */
  readonly showError = (error: unknown, retry?: () => unknown): void => {
    const action = error instanceof UserFacingError ? error.recovery : undefined;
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
