// What the player last chose on the menu, kept for their next visit.
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { LEVELS } from '../../bot/levels';
import { SetupSchema, STANDARD_SETUP } from '../../match/setup';
import { BACKUP_KEYS, Memo } from '../browser/memo';

/** A value that is missing or unsound takes its default, and costs none of the others. */
const ChoicesSchema = v.object({
  level: v.fallback(v.picklist(LEVELS), 'normal'),
  isBeginner: v.fallback(v.boolean(), false),
  setup: v.fallback(SetupSchema, STANDARD_SETUP),
  hasTargetFort: v.fallback(v.boolean(), false),
});
type Choices = v.InferOutput<typeof ChoicesSchema>;

const StoredSchema = v.fallback(v.pipe(v.string(), v.parseJson(), ChoicesSchema), v.parse(ChoicesSchema, {}));

const memo = new Memo(BACKUP_KEYS.menu);

export function useMenuChoices(): [Choices, (change: Partial<Choices>) => void] {
  const [choices, setChoices] = useState(() => v.parse(StoredSchema, memo.read()));
  const choose = (change: Partial<Choices>) => {
    const changed = { ...choices, ...change };
    memo.write(JSON.stringify(changed));
    setChoices(changed);
  };
  return [choices, choose];
}
