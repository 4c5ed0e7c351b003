// Helpers that edit a replay inside its compression, as someone who knows the format could.
import * as v from 'valibot';
import { hashWords } from '../../src/fixed';
import { packReplayBlock, unpackReplayBlock } from '../../src/match/replay/block';
import { namedStateFromWords } from '../../src/sim/state/named';

/** `edit` changes `{ description, words }` in place. */
export function editBlock(block, edit) {
  const plain = unpackReplayBlock(block, v.any(), Infinity);
  edit(plain);
  return packReplayBlock(plain.description, plain.words);
}

/** Like `editBlock`, and recomputes the hash. `column('struts.a')` is a view of that column's words. */
export function editKeyframe(keyframe, edit) {
  return editBlock(keyframe, (plain) => {
    const state = namedStateFromWords(plain.words, plain.description.tables);
    const column = (field) => state.get(field.split('.')[0]).columns.get(field.split('.')[1]);
    edit(column, plain);
    plain.description.hash = hashWords(plain.words, plain.words.length);
  });
}

export function withSegment(replay, at, parts) {
  return { ...replay, segments: replay.segments.with(at, { ...replay.segments[at], ...parts }) };
}
