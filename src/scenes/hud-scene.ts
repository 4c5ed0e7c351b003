import { Core, Scene } from 'phaser';
import { FORTS } from '../sim';
import { isMidRollback, type StageContext } from './context';
import { Announcer } from './hud/announcer';
import { cornersOf, type Corners } from './hud/corners';
import { drawGunList } from './hud/gun-list';
import { drawInsetFrame } from './hud/inset';
import { drawMapPanel } from './hud/map-panel';
import { drawBanner, drawCaptions, drawHint } from './hud/messages';
import { Minimap } from './hud/minimap';
import { drawNetwork } from './hud/network-panel';
import { drawReactors } from './hud/reactors';
import { drawSapper } from './hud/sapper';
import { Sheet } from './hud/sheet';
import { drawStocks } from './hud/stocks';
import { drawToolbar } from './hud/toolbar';
import { drawTooltip } from './hud/tooltip';
import { drawTouchBar } from './hud/touch-bar';

/** The room that the hint takes over the toolbar. */
const HINT_HEIGHT = 36;

export class HudScene extends Scene {
  private sheets: Sheet[] = [];
  private minimap!: Minimap;
  private announcer!: Announcer;
  private toldScale: number | undefined;

  constructor(private readonly context: StageContext) {
    super({ key: 'hud', active: true });
  }

  /** All the text on show. */
  get words(): string[] {
    return this.sheets.flatMap((sheet) => sheet.words);
  }

  create(): void {
    const panels = new Sheet(this);
    this.minimap = new Minimap(this, this.context);
    this.sheets = [panels, new Sheet(this)];
    this.announcer = new Announcer(this.context);
    // Phaser updates the topmost scene first, and the HUD must see the world as this frame shows it.
    this.game.events.on(Core.Events.POST_STEP, () => this.draw());
    this.game.events.once(Core.Events.DESTROY, () => this.announcer.close());
  }

  private draw(): void {
    const { context } = this;
    if (isMidRollback(context)) return;
    const { match, rig, controller } = context;
    const [panels, tips] = this.sheets;
    panels.showsKeys = tips.showsKeys = !controller.isTouch;

    panels.begin(rig.size, controller.drag ? undefined : controller.pointer);
    tips.begin(rig.size, controller.pointer);
    this.cameras.main.setOrigin(0, 0).setZoom(devicePixelRatio * panels.scale);
    this.tellPage(panels.scale, context.shown.isReplayingEnd);

    // The reactor's end has the screen to itself.
    this.cameras.main.setVisible(!context.shown.isReplayingEnd);
    const corners = cornersOf(context);
    // The page's result card takes its place.
    if (!match.isOver) this.drawTopRow(panels, corners);
    drawMapPanel(panels, context, this.minimap, corners.minimap);
    drawInsetFrame(panels, context);
    let hintTop = Infinity;
    context.captionRect = undefined;
    if (!match.isOver && !match.isWatchOnly) {
      const toolbar = drawToolbar(panels, context);
      hintTop = toolbar.y - HINT_HEIGHT;
      drawGunList(panels, context, { x: toolbar.x, y: hintTop });
      drawSapper(panels, context, toolbar.y);
      drawTouchBar(panels, context, toolbar.y);
      drawHint(panels, context, toolbar.y);
      drawBanner(panels, context);
      if (!panels.tooltip) context.captionRect = drawCaptions(tips, context.preview.captions, toolbar.y);
    }
    if (panels.tooltip) drawTooltip(tips, panels.tooltip.content, panels.tooltip.about, hintTop);

    for (const sheet of this.sheets) sheet.finish();
    context.hudRegions = panels.regions;
    this.announcer.update();
  }

  /** The page's style sheets keep its own cards clear of the HUD, and of the reactor's end, by these. */
  private tellPage(scale: number, isReplayingEnd: boolean): void {
    const root = document.documentElement;
    if (scale !== this.toldScale) root.style.setProperty('--hud-scale', String(scale));
    this.toldScale = scale;
    root.toggleAttribute('data-finale', isReplayingEnd);
  }

  private drawTopRow(sheet: Sheet, corners: Corners): void {
    const { context } = this;
    const { match } = context;
    const network = context.page.network();
    drawStocks(sheet, match, match.isWatchOnly ? FORTS[0] : match.fort, corners.stocks, 'resources');
    if (match.isWatchOnly) drawStocks(sheet, match, FORTS[1], corners.besideMenu, 'right resources');
    else if (network) drawNetwork(sheet, network, corners.besideMenu);
    drawReactors(sheet, match, corners.reactors);
  }
}
