// Edits inside the compression, as someone would who knows the format.
import * as v from 'valibot';
import { hashWords } from '../../src/fixed';
import { packBlock, unpackBlock } from '../../src/match/replay/block';
import { namedStateFromWords } from '../../src/sim/state/named';

/** `edit` changes `{ description, words }` in place. */
export function editBlock(block, edit) {
  const plain = unpackBlock(block, v.any(), Infinity);
  edit(plain);
  return packBlock(plain.description, plain.words);
}

/** As `editBlock`, with the hash put right. `column('struts.a')` is a view of the words. */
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
