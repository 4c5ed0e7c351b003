import type { CameraPose } from '../view/camera-rig';
import type { App } from './app';
import { trackModuleLoad } from './loading';
import { describeError, NO_WEBGL_TEXT } from './errors';
import { appStatusForScripts } from './status';

/** Shows the app's match, if it has one, on a Phaser stage in `parent`. Returns the function that removes the stage. */
export function mountMatchCanvas(app: App, parent: HTMLElement): (() => void) | undefined {
  const { match } = app;
  if (!match) return undefined;
  let isWanted = true;
  const close = () => {
    app.mountedStage.value?.close();
    app.mountedStage.value = undefined;
  };
  const open = async (shot?: CameraPose) => {
    try {
      const { MatchStage } = await trackModuleLoad(import('../scenes'));
      if (!isWanted) return;
      const stage = new MatchStage(parent, match, {
        network: () => (app.connection?.lobby.isOpen ? appStatusForScripts(app) : undefined),
        isDialogOpen: () => app.dialog !== undefined,
        openMenu: () => app.showDialog('menu'),
        restart: () => app.requestRestart(),
      });
      app.mountedStage.value = stage;
      const { rig } = stage.context;
      if (shot) rig.cutTo(shot);
      // If the canvas goes dark for good, a new stage replaces it. The match is not part of the stage, and plays on.
      stage.canvas.onContextLost = () => {
        close();
        void open(rig);
      };
    } catch (error) {
      if (isWanted) app.leave(/webgl/i.test(String(error)) ? NO_WEBGL_TEXT : describeError(error));
    }
  };
  void open();
  return () => {
    isWanted = false;
    close();
  };
}
