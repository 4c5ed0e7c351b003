import { readContentFromDisk } from '../../src/cli/content-files';
import { BATTLE_MAP, battleMod, FULL_CAPACITY, STANDARD_BATTLE } from '../battle';

/** The battle's content, as a host would send it. The script in the page compiles it. */
export const battleRuleset = () =>
  readContentFromDisk({ map: BATTLE_MAP }, [battleMod(STANDARD_BATTLE)]).ruleset;
export const fullCapacityRuleset = () =>
  readContentFromDisk({ map: 'empty' }, [battleMod(FULL_CAPACITY)]).ruleset;
