import assert from 'node:assert';
import { readContent } from '../src/cli/content-files';
import { compileRules } from '../src/content';
import { withMap } from '../src/content/map/playable';
import { readMapDocument } from '../src/content/map/text';
import { History } from '../src/editor/history';
import { BRUSHES } from '../src/editor/terrain/brushes';
import { LiveMap } from '../src/scenes/editor/live-map';
import { under, type Part } from './figure';
import { withSamples } from './fine-map';
import { millisecondsOf, timeInTurns, timerOf } from './timing';

const SAMPLE_COUNT = 16_384;
const BRUSH_RADIUS_METRES = 5;

/** The lake, on a grid so fine that a brush of the usual size covers 930 samples, and its mirror image as many. */
export async function measure(): Promise<Part> {
  const { ruleset } = readContent({ map: 'empty' });
  const { text } = withSamples('lake', SAMPLE_COUNT);

  // From the file's text to all that a match or the editor needs of it.
  const load = () => {
    const document = readMapDocument({ file: 'fine', text });
    const live = new LiveMap(
      compileRules(withMap(ruleset, document), () => 'fine'),
      document,
    );
    assert(live.terrain.chunks.length === 512 && live.site.hasForts);
    return { history: new History(document), live };
  };
  const firstLoadMs = millisecondsOf(load);

  const { history, live } = load();
  let dabs = 0;
  const dabAround = (middle: number) => () => {
    const before = live.terrain.chunks;
    const [brush, x, level] = [BRUSHES[dabs % BRUSHES.length], middle - 4 + (dabs % 9), (dabs++ % 7) + 0.5];
    history.apply({ kind: 'sculpt', brush, x, radius: BRUSH_RADIUS_METRES, strength: 0.5, level });
    live.follow(history.document);
    assert(live.terrain.chunks !== before && live.shown.nodes.at.length > 0);
  };
  const { loadMs } = await timeInTurns({ loadMs: timerOf(load) }, { turns: 12, callsPerTurn: 1 });
  const brushes = { brushStepMs: timerOf(dabAround(-25)), brushStepUnderFortMs: timerOf(dabAround(-55)) };
  const { brushStepMs, brushStepUnderFortMs } = await timeInTurns(brushes, { turns: 20, callsPerTurn: 20 });
  return {
    figures: [
      under('A map of 16,384 samples: its first load', firstLoadMs, 'ms', 200),
      under('A later load', loadMs, 'ms', 200),
      under('A brush step', brushStepMs, 'ms', 4),
      under('A brush step that moves the forts', brushStepUnderFortMs, 'ms', 4),
    ],
  };
}
