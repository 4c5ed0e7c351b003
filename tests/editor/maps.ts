import { readdirSync, readFileSync } from 'node:fs';
import { readContentFromDisk } from '../../src/cli/content-files';
import { findMapProblems, findMapProblemsAndWarnings, rulesetWithMap } from '../../src/content/map/playable';
import { readMapDocument } from '../../src/content/map/text';
import { blankMap } from '../../src/editor/edits';
import { MapEditor } from '../../src/scenes/editor/map-editor';

export const { ruleset, rules } = readContentFromDisk({ map: 'empty' });

export const PLAYABLE_MAPS = readdirSync('data/maps')
  .map((file) => file.replace('.json', ''))
  .filter((name) => name !== 'empty');

export const shippedMapText = (name) => readFileSync(`data/maps/${name}.json`, 'utf8');
export const readMap = (text) => readMapDocument({ file: 'map.json', text });
export const shippedMap = (name) => readMap(shippedMapText(name));

/** Level ground from x = -80 to 80, with the meadow's forts, and mirror mode on. */
export const BLANK_MAP = blankMap(shippedMap('meadow'));

export const editorWith = (map = BLANK_MAP) =>
  new MapEditor({ ruleset, rules, starter: shippedMap('meadow') }, map);
export const problemsAndWarningsOf = (map) => findMapProblemsAndWarnings(rulesetWithMap(ruleset, map));
export const problemsOf = (map) => findMapProblems(rulesetWithMap(ruleset, map));

export const sculptEdit = (brush, x, more = {}) => ({
  kind: 'sculpt',
  brush,
  x,
  radius: 4,
  strength: 1,
  level: 0,
  ...more,
});
