import type { App } from '../app';

import { MatchOverlay } from './match-overlay';
import { MenuScreen } from './menu-screen';
import { RoomPart } from './room-part';
import { Skyline } from './skyline';

export function Screens({ app }: { app: App }) {
  const { room, match } = app;
  const alert = app.alert && (
    <p role="alert" class="alert">
      {app.alert}
    </p>
  );
  if (match) return <MatchOverlay app={app} match={match} alert={alert} />;

  if (app.page && !app.pending)
    return (
      <>
        <app.page app={app} />
        <div class="overlay">{alert}</div>
      </>
    );

  const isInLobby = room?.lobby.hasArrived;
  const pending = app.pending ?? (room && !isInLobby ? 'Receiving the rules…' : undefined);
  return (
    <main class={isInLobby ? 'front in-lobby' : 'front'}>
      <Skyline />
      <header>
        <h1>Strutfall</h1>
        <p>Build a fort. Arm it. Bring down their reactor.</p>
      </header>
      {alert}
      {pending && (
        <section class="card waiting">
          <p role="status">{pending}</p>
          <button onClick={() => app.quit()}>Cancel</button>
        </section>
      )}
      {isInLobby && <RoomPart app={app} part="LobbyScreen" />}
      <MenuScreen app={app} isHidden={Boolean(pending ?? room)} />
    </main>
  );
}
