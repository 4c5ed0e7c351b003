import { Core, Scene } from 'phaser';
import { PLAYER_FORTS } from '../sim';
import { isMidRollback, type MatchSceneContext } from './context';
import { MatchAudio } from './hud/match-audio';
import { HINT_HEIGHT, topPanelRects } from './hud/layout';
import { drawGunList } from './hud/gun-list';
import { drawInsetFrame } from './hud/inset';
import { drawMinimapPanel } from './hud/map-panel';
import { drawAlarmBanner, drawCursorCaptions, drawControlsHint } from './hud/messages';
import { Minimap } from './hud/minimap';
import { drawNetworkPanel } from './hud/network-panel';
import { drawReactorPanel } from './hud/reactors';
import { drawSapperHud } from './hud/sapper';
import { HudLayer } from './hud/layer';
import { drawStocksPanel } from './hud/stocks';
import { drawToolbar } from './hud/toolbar';
import { drawTooltip } from './hud/tooltip';
import { drawTouchBar } from './hud/touch-bar';

export class MatchHudScene extends Scene {
  private layers: HudLayer[] = [];
  private minimap!: Minimap;
  private audio!: MatchAudio;
  private publishedScale: number | undefined;

  constructor(private readonly context: MatchSceneContext) {
    super({ key: 'hud', active: true });
  }

  /** All the text that the HUD shows. */
  get texts(): string[] {
    return this.layers.flatMap((layer) => layer.labels.texts);
  }

  create(): void {
    const panels = new HudLayer(this);
    this.minimap = new Minimap(this, this.context);
    this.layers = [panels, new HudLayer(this)];
    this.audio = new MatchAudio(this.context);
    // Phaser updates the topmost scene first, and the HUD must see the world as this frame shows it.
    this.game.events.on(Core.Events.POST_STEP, () => this.draw());
    this.game.events.once(Core.Events.DESTROY, () => this.audio.close());
  }

  private draw(): void {
    const { context } = this;
    if (isMidRollback(context)) return;
    const { match, rig, controller, presentation } = context;
    const [panels, popups] = this.layers;
    panels.showsKeys = popups.showsKeys = !controller.isTouch;
    panels.begin(rig.size, controller.drag ? undefined : controller.pointer);
    popups.begin(rig.size, controller.pointer);
    this.cameras.main.setOrigin(0, 0).setZoom(devicePixelRatio * panels.scale);
    this.publishToCss(panels.scale, presentation.isReplayingEnd);

    // The HUD is hidden during the slow-motion repeat.
    this.cameras.main.setVisible(!presentation.isReplayingEnd);
    const corners = topPanelRects(context);
    // Once the match is over, the page's result card replaces the top row.
    if (!match.isOver) {
      const network = context.page.network();
      drawStocksPanel(
        panels,
        match,
        match.isWatchOnly ? PLAYER_FORTS[0] : match.fort,
        corners.stocks,
        'resources',
      );
      if (match.isWatchOnly)
        drawStocksPanel(panels, match, PLAYER_FORTS[1], corners.besideMenu, 'right resources');
      else if (network) drawNetworkPanel(panels, network, corners.besideMenu);
      drawReactorPanel(panels, match, corners.reactors);
    }
    drawMinimapPanel(panels, context, this.minimap, corners.minimap);
    drawInsetFrame(panels, context);
    let hintTop = Infinity;
    context.captionRect = undefined;
    if (!match.isOver && !match.isWatchOnly) {
      const toolbar = drawToolbar(panels, context);
      hintTop = toolbar.y - HINT_HEIGHT;
      drawGunList(panels, context, { x: toolbar.x, y: hintTop });
      drawSapperHud(panels, context, toolbar.y);
      drawTouchBar(panels, context, toolbar.y);
      drawControlsHint(panels, context, toolbar.y);
      drawAlarmBanner(panels, context);
      if (!panels.tooltip)
        context.captionRect = drawCursorCaptions(popups, context.preview.captions, toolbar.y);
    }
    if (panels.tooltip) drawTooltip(popups, ...panels.tooltip, hintTop);

    for (const layer of this.layers) layer.finish();
    context.hudRegions = panels.regions;
    this.audio.update();
  }

  /** Tells the page's CSS what it needs to keep its cards clear of the HUD and of the slow-motion repeat. */
  private publishToCss(scale: number, isReplayingEnd: boolean): void {
    const root = document.documentElement;
    if (scale !== this.publishedScale) root.style.setProperty('--hud-scale', String(scale));
    this.publishedScale = scale;
    root.toggleAttribute('data-finale', isReplayingEnd);
  }
}
