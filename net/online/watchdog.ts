import { every } from './steady-timer';

const PROBE_INTERVAL_MS = 2000;

// Counted in probes and not in time, so that a frozen page does not blame the server.
const REDIAL_EVERY_PROBES = 2;
const REPORT_AFTER_PROBES = 3;

export interface Watched {
  probe(): void;
  redial(): void;
}

/** Keeps a waiting host registered with a server, and reports each change in whether it is. */
export function startWatchdog(line: Watched, onChange: (isReachable: boolean) => void) {
  let unansweredProbes = 0;
  let isReachable = false;
  const report = (now: boolean): void => {
    if (now !== isReachable) onChange((isReachable = now));
  };
  const stop = every(PROBE_INTERVAL_MS, () => {
    if (unansweredProbes === REPORT_AFTER_PROBES) report(false);
    if (unansweredProbes > 0 && unansweredProbes % REDIAL_EVERY_PROBES === 0) line.redial();
    line.probe();
    unansweredProbes++;
  });

  return {
    answered(): void {
      unansweredProbes = 0;
      report(true);
    },
    stop,
  };
}
