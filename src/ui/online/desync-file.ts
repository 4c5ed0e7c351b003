import { strToU8, zipSync } from 'fflate';
import { version } from './build-version';
import type { OnlineMatch } from '../../match/online/online-match';
import { FILE_EXTENSION } from '../../match/replay';
import { TEAM_NAMES } from '../../sim';
import { download } from '../browser/download';

/** All that a developer needs to find a desync: where the games parted, on which browser, and the replay. */
export function downloadDesyncReport({ desync, side, recorder }: OnlineMatch): void {
  const report = { version, browser: navigator.userAgent, side: TEAM_NAMES[side], ...desync };
  const files = {
    'report.json': strToU8(JSON.stringify(report, null, 2)),
    [`match${FILE_EXTENSION}`]: recorder.toFile(),
  };
  download('strutfall-desync.zip', zipSync(files));
}
