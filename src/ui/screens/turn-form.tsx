import { useState } from 'preact/hooks';
import type { App } from '../app';
import { ownTurn, saveOwnTurn } from '../own-turn';

export function TurnForm({ app }: { app: App }) {
  const [isSaved, setSaved] = useState(false);
  const turn = ownTurn();
  const save = (form: HTMLFormElement) => {
    const problem = saveOwnTurn(Object.fromEntries(new FormData(form)));
    setSaved(!problem);
    app.say(problem);
  };
  return (
    <details>
      <summary>TURN server</summary>
      <form
        class="turn"
        onInput={() => setSaved(false)}
        onSubmit={(event) => {
          event.preventDefault();
          save(event.currentTarget);
        }}
      >
        <p>Only needed if the game says so.</p>
        <label>
          <span>Address</span>
          <input name="urls" defaultValue={turn?.urls} placeholder="turn:turn.example.com:3478" />
        </label>
        <label>
          <span>User name</span>
          <input name="username" defaultValue={turn?.username} autocomplete="off" />
        </label>
        <label>
          <span>Password</span>
          <input name="credential" defaultValue={turn?.credential} autocomplete="off" />
        </label>
        <button>{isSaved ? 'Saved' : 'Save'}</button>
      </form>
    </details>
  );
}
