import assert from 'node:assert';
import { readContentFromDisk } from '../src/cli/content-files';
import { compileRules } from '../src/content';
import { rulesetWithMap } from '../src/content/map/playable';
import { readMapDocument } from '../src/content/map/text';
import { MapHistory } from '../src/editor/history';
import { SCULPT_BRUSHES } from '../src/editor/terrain/brushes';
import { EditorMapCache } from '../src/scenes/editor/editor-map-cache';
import { mustBeUnder, type BenchPartResult } from './figure';
import { resampledMap } from './resampled-map';
import { batchTimerOf, millisecondsOf, timeInTurns } from './timing';

const SAMPLE_COUNT = 16_384;
const BRUSH_RADIUS_METRES = 5;

/** Times loading and sculpting the lake, on a grid so fine that a brush of the usual size covers 930 samples, and its mirror image as many. */
export async function measure(): Promise<BenchPartResult> {
  const { ruleset } = readContentFromDisk({ map: 'empty' });
  const { text } = resampledMap('lake', SAMPLE_COUNT);

  // Goes from the file's text to everything that a match or the editor needs.
  const load = () => {
    const document = readMapDocument({ file: 'fine', text });
    const live = new EditorMapCache(
      compileRules(rulesetWithMap(ruleset, document), () => 'fine'),
      document,
    );
    assert(live.terrain.chunks.length === 512 && live.sandbox.isBuildable);
    return { history: new MapHistory(document), live };
  };
  const firstLoadMs = millisecondsOf(load);

  const { history, live } = load();
  let steps = 0;
  const brushStepNear = (middle: number) => () => {
    const before = live.terrain.chunks;
    const [brush, x, level] = [
      SCULPT_BRUSHES[steps % SCULPT_BRUSHES.length],
      middle - 4 + (steps % 9),
      (steps++ % 7) + 0.5,
    ];
    history.apply({ kind: 'sculpt', brush, x, radius: BRUSH_RADIUS_METRES, strength: 0.5, level });
    live.follow(history.document);
    assert(live.terrain.chunks !== before && live.presentation.nodes.at.length > 0);
  };
  const { loadMs } = await timeInTurns({ loadMs: batchTimerOf(load) }, { turns: 12, callsPerTurn: 1 });
  const brushes = {
    brushStepMs: batchTimerOf(brushStepNear(-25)),
    brushStepUnderFortMs: batchTimerOf(brushStepNear(-55)),
  };
  const { brushStepMs, brushStepUnderFortMs } = await timeInTurns(brushes, { turns: 20, callsPerTurn: 20 });
  return {
    figures: [
      mustBeUnder('A map of 16,384 samples: its first load', firstLoadMs, 'ms', 200),
      mustBeUnder('A later load', loadMs, 'ms', 200),
      mustBeUnder('A brush step', brushStepMs, 'ms', 4),
      mustBeUnder('A brush step that moves the forts', brushStepUnderFortMs, 'ms', 4),
    ],
  };
}
