// The TURN server that the player has named in the page. It is kept in this browser, and never put in a link.
import * as v from 'valibot';
import { isTurnUrl } from '../match/page-config';

const STORAGE_KEY = 'strutfall.turn';

const TurnSchema = v.object({
  urls: v.pipe(v.string(), v.trim(), v.check(isTurnUrl, 'The address must look like turn:HOST:PORT.')),
  username: v.pipe(v.string(), v.nonEmpty('A TURN server needs a user name.')),
  credential: v.pipe(v.string(), v.nonEmpty('A TURN server needs a password.')),
});

export function ownTurn(): v.InferOutput<typeof TurnSchema> | undefined {
  try {
    return v.parse(TurnSchema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    // None is saved, or this browser blocks storage.
    return undefined;
  }
}

/** An empty address forgets the server. Returns what is wrong, if anything. */
export function saveOwnTurn(fields: Record<string, unknown>): string | undefined {
  const { success, output, issues } = v.safeParse(TurnSchema, fields);
  if (!success && fields.urls !== '') return issues[0].message;
  try {
    if (success) localStorage.setItem(STORAGE_KEY, JSON.stringify(output));
    else localStorage.removeItem(STORAGE_KEY);
    return undefined;
  } catch {
    return 'This browser does not let the page store settings.';
  }
}
