import type { Match } from '../match/match';
import type { Stage } from '../scenes';
import type { Shot } from '../view/camera-rig';
import type { App } from './app';
import { fetchCode } from './loading';
import { describeError, NO_WEBGL } from './notice';
import { statusOf } from './status';

/** Keeps a Phaser stage on the page for whichever match the app has. */
export class StageKeeper {
  stage: Stage | undefined;
  private match: Match | undefined;

  constructor(
    private readonly app: App,
    private readonly parent: HTMLElement,
  ) {}

  follow(): void {
    if (this.app.match !== this.match) this.replace();
  }

  private replace(shot?: Shot): void {
    const { app } = this;
    const { match } = app;
    this.match = match;
    this.stage?.close();
    this.stage = undefined;
    if (!match) return;
    this.open(match, shot).catch((error: unknown) => {
      if (match === this.match) app.leave(/webgl/i.test(String(error)) ? NO_WEBGL : describeError(error));
    });
  }

  private async open(match: Match, shot?: Shot): Promise<void> {
    const { app } = this;
    const { Stage } = await fetchCode(import('../scenes'));
    if (match !== this.match) return;
    this.stage = new Stage(this.parent, match, {
      network: () => (app.room?.lobby.isOpen ? statusOf(app) : undefined),
      isDialogOpen: () => app.dialog !== undefined,
      openMenu: () => app.ask('menu'),
      restart: () => app.requestRestart(),
    });
    const { rig } = this.stage.context;
    if (shot) rig.cutTo(shot);
    // The match is no part of the stage, so it plays on under a new one.
    this.stage.canvas.onDark = () => this.replace(rig);
  }
}
