import { useEffect, useState } from 'preact/hooks';
import { fetchCode } from '../loading';
import { describeError, Notice } from '../notice';
import type { EditorSession } from './session';

/** Names the mod that has `saveNames`. It runs Lua to find out, so its code is fetched only if needed. */
export async function explainMissingMod(mapName: string, saveNames: readonly string[]): Promise<Notice> {
  return (await fetchCode(import('../mods/needed-mods'))).explainMissing(mapName, saveNames);
}

/** The problem of a map whose forts or props come from a mod that is off, with a button that turns it on. */
export function MissingMod({ session }: { session: EditorSession }) {
  const [notice, setNotice] = useState<Notice>();
  const { missing } = session.lastCheck.value;
  const { name } = session.bench.history.committed;
  useEffect(() => {
    let isWanted = true;
    void explainMissingMod(name, missing)
      .catch((error: unknown) => new Notice(describeError(error)))
      .then((explained) => isWanted && setNotice(explained));
    return () => void (isWanted = false);
  }, [name, JSON.stringify(missing)]);

  if (!notice) return <p>Checking…</p>;
  const { message, remedy } = notice;
  return (
    <>
      <p class="failed">{message}</p>
      {remedy && <button onClick={() => session.changeMods(remedy)}>{remedy.label}</button>}
    </>
  );
}
