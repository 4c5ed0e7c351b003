import { readContentFromDisk } from '../../src/cli/content-files';

/** Rules from the real loader: the base game on a map, with one mod given as `{ 'scenario.lua': source }`. */
export function rulesWith(files = {}, map = 'empty') {
  return readContentFromDisk({ map }, [{ folder: 'mods/test', files }]).rules;
}
