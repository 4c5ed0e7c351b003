import { Scene } from 'phaser';
import type { StageContext } from './context';
import { drawGunList } from './hud/gun-list';
import { drawInsetFrame } from './hud/inset';
import { drawBanner, drawCaptions, drawHint } from './hud/messages';
import { drawNetwork } from './hud/network-panel';
import { drawSapper } from './hud/sapper';
import { Sheet } from './hud/sheet';
import { drawReactors, drawResources } from './hud/status-bar';
import { drawToolbar } from './hud/toolbar';
import { drawTouchBar } from './hud/touch-bar';

export class HudScene extends Scene {
  private sheets: Sheet[] = [];

  constructor(private readonly context: StageContext) {
    super({ key: 'hud', active: true });
  }

  /** All the text on show. */
  get words(): string[] {
    return this.sheets.flatMap((sheet) => sheet.words);
  }

  create(): void {
    this.sheets = [new Sheet(this), new Sheet(this)];
  }

  override update(): void {
    const { context } = this;
    const [panels, tips] = this.sheets;
    for (const sheet of this.sheets) sheet.begin(context.rig.size, context.controller.pointer);
    this.cameras.main.setOrigin(0, 0).setZoom(devicePixelRatio * panels.scale);

    drawResources(panels, context);
    drawReactors(panels, context);
    const network = context.page.network();
    // A watcher has the right side's stocks in that place.
    if (network && !context.match.isWatchOnly) drawNetwork(panels, network);
    drawInsetFrame(panels, context);
    if (!context.match.isOver && !context.match.isWatchOnly) {
      const { top, tooltip } = drawToolbar(panels, context);
      drawGunList(panels, context, top);
      drawSapper(panels, context, top);
      drawTouchBar(panels, context, top);
      drawHint(panels, context, top);
      drawBanner(panels, context);
      drawCaptions(tips, tooltip ?? context.preview.captions, top);
    }

    for (const sheet of this.sheets) sheet.finish();
    context.hudRegions = panels.regions;
  }
}
