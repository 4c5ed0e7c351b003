// Explains why an edit is refused, with the labels of the editor's panels instead of the file's field names.
import { parseMapDocument, type MapDocument } from '../content/map/document';
import { WORLD_EDGE_METRES } from '../content/map/terrain';
import { catchContentError, ContentError } from '../content/problems';

/** What the editor calls a field, by the last part of the field's path. */
const LABELS: Partial<Record<string, string>> = {
  name: 'Name',
  description: 'Description',
  wind: 'Wind',
  waterLevel: 'Water level',
  sampleCount: 'Sample count',
  spacing: 'Spacing',
  verticalScale: 'Vertical scale',
  chunkSize: 'Chunk size',
  rock: 'patches of rock',
  ore: 'deposits of ore',
  scatter: 'scatter zones',
  props: 'rocks and heaps of scrap',
  scenery: 'pieces of scenery',
  nodes: 'joints in a fort',
  struts: 'struts in a fort',
  devices: 'devices in a fort',
};
const labelOf = (field: string) => LABELS[field] ?? field;

/** The first pattern that matches the schema's message rewords it, from the captured groups. */
const REWORDINGS: readonly [RegExp, (...captured: string[]) => string][] = [
  [/(\w+) is a list.*at most (\d+)/, (list, max) => `a map holds at most ${max} ${labelOf(list)}`],
  [/^zones\.left must/, () => "the left side's build zone must lie to the left of the right side's"],
  [/ must run from left to right/, () => 'From must be less than To'],
  [/^terrain\.left is/, () => 'it would be wider than the world'],
  [
    /^terrain\.chunkSize .*over (\d+) chunks; expected (\d+)/,
    (max, min) => `Chunk size must be ${min} or more, to make at most ${max} chunks`,
  ],
  [
    /^(?:terrain\.)?(\w+) is .*; expected (.*)/s,
    (field, expected) => `${labelOf(field)} must be ${expected}`,
  ],
  [/; expected a number/, () => `it must lie within ${WORLD_EDGE_METRES} m of the middle of the world`],
];

/** Why the map could not be read back if it were saved, or undefined if it could. */
export function explainInvalidMap(map: MapDocument): string | undefined {
  const result = catchContentError(() => parseMapDocument(map, ''));
  if (!(result instanceof ContentError)) return undefined;
  const [{ message }] = result.problems;
  for (const [pattern, reword] of REWORDINGS) {
    const found = pattern.exec(message);
    if (found) return reword(...found.slice(1));
  }
  return message;
}
