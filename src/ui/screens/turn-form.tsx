// The TURN server that the player has entered. It is stored in this browser, and never put in a link.
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { decodeJson } from '../../match/json-message';
import { isTurnUrl } from '../../match/page-config';
import { readStorage, writeStorage } from '../browser/storage';

const STORAGE_KEY = 'strutfall.turn';

const TurnSchema = v.object({
  urls: v.pipe(v.string(), v.trim(), v.check(isTurnUrl, 'The address must look like turn:HOST:PORT.')),
  username: v.pipe(v.string(), v.nonEmpty('A TURN server needs a user name.')),
  credential: v.pipe(v.string(), v.nonEmpty('A TURN server needs a password.')),
});

const FIELDS = [
  ['urls', 'Address', { placeholder: 'turn:turn.example.com:3478' }],
  ['username', 'User name', { autocomplete: 'off' }],
  ['credential', 'Password', { autocomplete: 'off' }],
] as const;

export const storedTurnServer = () => decodeJson(TurnSchema, readStorage(STORAGE_KEY) ?? '');

/** Stores the form's server, or removes it if the address is empty. Returns what is wrong, if anything. */
function storeTurnServer(fields: Record<string, unknown>) {
  const { success, output, issues } = v.safeParse(TurnSchema, fields);
  if (!success && fields.urls !== '') return issues[0].message;
  const isStored = writeStorage(STORAGE_KEY, success ? JSON.stringify(output) : undefined);
  return isStored ? undefined : 'This browser does not let the page store settings.';
}

export function TurnServerForm({ showAlert }: { showAlert(text: string | undefined): void }) {
  const [isSaved, setSaved] = useState(false);
  const turn = storedTurnServer();
  const save = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const problem = storeTurnServer(Object.fromEntries(new FormData(event.currentTarget)));
    setSaved(!problem);
    showAlert(problem);
  };
  return (
    <details>
      <summary>TURN server</summary>
      <form class="turn" onInput={() => setSaved(false)} onSubmit={save}>
        <p>Only needed if the game says so.</p>
        {FIELDS.map(([name, label, attributes]) => (
          <label>
            <span>{label}</span>
            <input name={name} defaultValue={turn?.[name]} {...attributes} />
          </label>
        ))}
        <button>{isSaved ? 'Saved' : 'Save'}</button>
      </form>
    </details>
  );
}
