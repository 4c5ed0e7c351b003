import { useEffect, useState } from 'preact/hooks';
import { zoomToRect } from '../../scenes/editor/item-shapes';
import { capitalise } from '../../scenes/editor/tools';
import { trackModuleLoad } from '../loading';
import { describeError, UserFacingError } from '../errors';
import type { EditorSession } from './session';

const SHOWN_METRES = 24;

export function MapProblemList({ session }: { session: EditorSession }) {
  const { editor, isChecked } = session;
  const { problems, missing } = session.lastCheck.value;
  const zoomTo = (x: number, y: number) =>
    zoomToRect(editor, { x: x - SHOWN_METRES / 2, y, width: SHOWN_METRES, height: 0 });
  return (
    <section class="problems" aria-label="Problems" aria-busy={!isChecked}>
      <h3>Problems</h3>
      {missing.length > 0 && <MissingMod session={session} />}
      {session.isPlayable && (
        <p class={isChecked ? 'good' : ''}>{isChecked ? 'None: it can be played.' : 'Checking…'}</p>
      )}
      {problems.map(({ message, at }, key) =>
        at ? (
          <button key={key} title="Show the place" onClick={() => zoomTo(at.x, at.y)}>
            {capitalise(message)}.
          </button>
        ) : (
          <p key={key} class="failed">
            {capitalise(message)}.
          </p>
        ),
      )}
      {session.content.scenarioMods.map((name) => (
        <p key={name} role="note">
          The mod "{name}" is on. In a match its scenario adds to the forts that you see here, or replaces
          them. Test plays the map without it.
        </p>
      ))}
    </section>
  );
}

/** Names the mod that has `saveNames`. Finding it runs Lua, so that code is fetched only when needed. */
export async function diagnoseMissingMod(
  mapName: string,
  saveNames: readonly string[],
): Promise<UserFacingError> {
  return (await trackModuleLoad(import('../mods/needed-mods'))).explainMissingMod(mapName, saveNames);
}

/** The problem of a map whose forts or props come from a mod that is off, with a button that turns it on. */
function MissingMod({ session }: { session: EditorSession }) {
  const [notice, setNotice] = useState<UserFacingError>();
  const { missing } = session.lastCheck.value;
  const { name } = session.editor.history.committed;
  useEffect(() => {
    let isCurrent = true;
    void diagnoseMissingMod(name, missing)
      .catch((error: unknown) => new UserFacingError(describeError(error)))
      .then((explained) => isCurrent && setNotice(explained));
    return () => void (isCurrent = false);
  }, [name, JSON.stringify(missing)]);

  if (!notice) return <p>Checking…</p>;
  const { message, recovery } = notice;
  return (
    <>
      <p class="failed">{message}</p>
      {recovery && <button onClick={() => session.changeMods(recovery)}>{recovery.label}</button>}
    </>
  );
}
