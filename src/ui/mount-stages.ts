import { effect } from '@preact/signals';
import type { Match } from '../match/match';
import type { Shot } from '../view/camera-rig';
import type { App } from './app';
import { fetchCode } from './loading';
import { describeError, NO_WEBGL } from './notice';
import { statusOf } from './status';

/** Keeps a Phaser stage in `parent` for whichever match the app has. */
export function mountStages(app: App, parent: HTMLElement): void {
  effect(() => {
    const { match } = app;
    return match && mountStage(app, parent, match);
  });
}

/** Returns the function that removes the stage. */
function mountStage(app: App, parent: HTMLElement, match: Match): () => void {
  let isWanted = true;
  const close = () => {
    app.mountedStage.value?.close();
    app.mountedStage.value = undefined;
  };
  const open = async (shot?: Shot) => {
    try {
      const { Stage } = await fetchCode(import('../scenes'));
      if (!isWanted) return;
      const stage = new Stage(parent, match, {
        network: () => (app.room?.lobby.isOpen ? statusOf(app) : undefined),
        isDialogOpen: () => app.dialog !== undefined,
        openMenu: () => app.ask('menu'),
        restart: () => app.requestRestart(),
      });
      app.mountedStage.value = stage;
      const { rig } = stage.context;
      if (shot) rig.cutTo(shot);
      // The match is no part of the stage, so it plays on under a new one.
      stage.canvas.onDark = () => {
        close();
        void open(rig);
      };
    } catch (error) {
      if (isWanted) app.leave(/webgl/i.test(String(error)) ? NO_WEBGL : describeError(error));
    }
  };
  void open();
  return () => {
    isWanted = false;
    close();
  };
}
