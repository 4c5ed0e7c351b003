import { frame } from '../../scenes/editor/shapes';
import { capitalised } from '../../scenes/editor/tools';
import { MissingMod } from './missing-mod';
import type { EditorSession } from './session';

const SHOWN_METRES = 24;

export function ProblemList({ session }: { session: EditorSession }) {
  const { bench, isChecked } = session;
  const { problems, missing } = session.lastCheck.value;
  return (
    <section class="problems" aria-label="Problems" aria-busy={!isChecked}>
      <h3>Problems</h3>
      {missing.length > 0 && <MissingMod session={session} />}
      {session.isPlayable && (
        <p class={isChecked ? 'good' : ''}>{isChecked ? 'None: it can be played.' : 'Checking…'}</p>
      )}
      {problems.map(({ message, at }, key) =>
        at ? (
          <button
            key={key}
            title="Show the place"
            onClick={() =>
              frame(bench, { x: at.x - SHOWN_METRES / 2, y: at.y, width: SHOWN_METRES, height: 0 })
            }
          >
            {capitalised(message)}.
          </button>
        ) : (
          <p key={key} class="failed">
            {capitalised(message)}.
          </p>
        ),
      )}
      {session.workshop.scenarioMods.map((name) => (
        <p key={name} role="note">
          The mod "{name}" is on. In a match its scenario adds to the forts that you see here, or replaces
          them. Test plays the map without it.
        </p>
      ))}
    </section>
  );
}
