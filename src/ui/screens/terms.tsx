import { HostLobby, type Lobby } from '../../match/lobby';
import { beginnerSetup, STANDARD_SETUP } from '../../match/setup';
import { SIDES } from '../../sim';
import { SIDE_NAMES } from '../../view/palette';
import { SetupForm } from './setup-form';

/** The next match's options. The host chooses, and the guest reads. */
export function Terms({ lobby }: { lobby: Lobby }) {
  const host = lobby instanceof HostLobby ? lobby : undefined;
  return (
    <>
      <SetupForm
        setup={lobby.setup}
        incomeLabels={[`${SIDE_NAMES[0]} income`, `${SIDE_NAMES[1]} income`]}
        onChange={host && ((setup) => host.changeSetup(setup))}
      />
      {host && (
        <div class="row presets">
          <button onClick={() => host.changeSetup(STANDARD_SETUP)}>Standard</button>
          {SIDES.map((side) => (
            <button key={side} onClick={() => host.changeSetup(beginnerSetup(host.content.rules, side))}>
              {SIDE_NAMES[side]} is a beginner
            </button>
          ))}
        </div>
      )}
    </>
  );
}
