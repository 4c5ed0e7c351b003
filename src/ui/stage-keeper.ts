import type { Match } from '../match/match';
import type { Stage } from '../scenes';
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
    const { app } = this;
    const { match } = app;
    if (match === this.match) return;
    this.match = match;
    this.stage?.close();
    this.stage = undefined;
    if (!match) return;
    this.open(match).catch((error: unknown) => {
      if (match === this.match) app.leave(/webgl/i.test(String(error)) ? NO_WEBGL : describeError(error));
    });
  }

  private async open(match: Match): Promise<void> {
    const { app } = this;
    const { Stage } = await fetchCode(import('../scenes'));
    if (match !== this.match) return;
    this.stage = new Stage(this.parent, match, {
      network: () => (app.room?.lobby.isOpen ? statusOf(app) : undefined),
      isDialogOpen: () => app.dialog !== undefined,
      openMenu: () => app.ask('menu'),
      restart: () => app.requestRestart(),
    });
  }
}
