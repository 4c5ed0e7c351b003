import { readContent } from '../../src/cli/content-files';
import { BATTLE, BATTLE_MAP, battleMod, FULL_CAPACITY } from '../battle';

/** As a host would send them: whatever runs in a page compiles them there. */
export const battleRuleset = () => readContent({ map: BATTLE_MAP }, [battleMod(BATTLE)]).ruleset;
export const fullRuleset = () => readContent({ map: 'empty' }, [battleMod(FULL_CAPACITY)]).ruleset;
