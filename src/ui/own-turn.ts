// The TURN server that the player has named in the page. It is kept in this browser, and never put in a link.
import * as v from 'valibot';
import { decodeJson } from '../match/json-message';
import { isTurnUrl } from '../match/page-config';
import { readStorage, writeStorage } from './browser/storage';

const STORAGE_KEY = 'strutfall.turn';

const TurnSchema = v.object({
  urls: v.pipe(v.string(), v.trim(), v.check(isTurnUrl, 'The address must look like turn:HOST:PORT.')),
  username: v.pipe(v.string(), v.nonEmpty('A TURN server needs a user name.')),
  credential: v.pipe(v.string(), v.nonEmpty('A TURN server needs a password.')),
});

export const ownTurn = () => decodeJson(TurnSchema, readStorage(STORAGE_KEY) ?? '');

/** An empty address forgets the server. Returns what is wrong, if anything. */
export function saveOwnTurn(fields: Record<string, unknown>): string | undefined {
  const { success, output, issues } = v.safeParse(TurnSchema, fields);
  if (!success && fields.urls !== '') return issues[0].message;
  const isStored = writeStorage(STORAGE_KEY, success ? JSON.stringify(output) : undefined);
  return isStored ? undefined : 'This browser does not let the page store settings.';
}
