const PROBE_INTERVAL_MS = 2000;

// Counted in probes and not in time, so that a frozen or throttled page does not blame the server.
const REDIAL_EVERY_PROBES = 2;
const REPORT_AFTER_PROBES = 3;

export interface Watched {
  probe(): void;
  redial(): void;
}

/** Keeps a waiting host registered with a server, and reports each change in whether it is. */
export function startWatchdog(line: Watched, onChange: (isReachable: boolean) => void) {
  let unansweredProbes = 0;
  const timer = setInterval(() => {
    if (unansweredProbes === REPORT_AFTER_PROBES) onChange(false);
    if (unansweredProbes > 0 && unansweredProbes % REDIAL_EVERY_PROBES === 0) line.redial();
    line.probe();
    unansweredProbes++;
  }, PROBE_INTERVAL_MS);

  return {
    answered(): void {
      if (unansweredProbes > REPORT_AFTER_PROBES) onChange(true);
      unansweredProbes = 0;
    },
    stop: (): void => clearInterval(timer),
  };
}
