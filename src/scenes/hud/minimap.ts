import type Phaser from 'phaser';
import { clamp, METRE } from '../../fixed';
import { groundPointAt, ALL_PLAYERS, rowsOf, strutLine, type Fort, type GameMap } from '../../sim';
import { SpriteBatch } from '../../view/sprite-batch';
import { BAD_RED, cssColour, ENERGY_YELLOW, mixColours, TEAM_COLOURS, WHITE } from '../../view/palette';
import { segmentEndsInMetres, groundPoint, rowPositionInMetres, pointToMetres } from '../../view/space';
import type { Rect, Vec } from '../../view/space';
import type { MatchSceneContext } from '../context';
import { strutCentre } from '../input/own-fort';
import { minimapWorldBounds, MinimapProjection } from './minimap-projection';
import { rectCentre } from './layout';
import { PANEL_COLOUR, type HudLayer } from './layer';
import { terrainMaterialNamed } from '../../view/terrain/materials';

const [SKY_TOP, SKY_FOOT, WATER] = [0x141c2e, 0x2f4261, 0x2f74ad];

/** Paints the minimap's backdrop. It is dim, so that whatever moves on it stands out. */
function paintMinimapBackdrop(map: GameMap, land: Rect, width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  const scale = new MinimapProjection(land, { x: 0, y: 0, width, height });
  const { turf, soils } = terrainMaterialNamed(map.terrain.material);

  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, cssColour(SKY_TOP));
  sky.addColorStop(1, cssColour(SKY_FOOT));
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  map.zones.forEach((zone, fort) => {
    const [from, to] = [zone.from, zone.to].map((x) => scale.toFrame({ x: x / METRE, y: 0 }).x);
    context.fillStyle = `${cssColour(TEAM_COLOURS[fort])}18`;
    context.fillRect(from, 0, to - from, height);
  });
  if (map.waterLevel !== undefined) {
    context.fillStyle = cssColour(WATER);
    context.fillRect(0, scale.toFrame({ x: 0, y: map.waterLevel / METRE }).y, width, height);
  }

  const surface = new Path2D();
  for (let column = 0; column <= width; column++) {
    const { x } = scale.toWorld({ x: column, y: 0 });
    surface.lineTo(column, scale.toFrame(groundPoint(map, x)).y);
  }
  const ground = new Path2D(surface);
  ground.lineTo(width, height);
  ground.lineTo(0, height);
  context.fillStyle = cssColour(mixColours(soils[0], PANEL_COLOUR, 0.35));
  context.fill(ground);
  context.strokeStyle = cssColour(mixColours(turf, PANEL_COLOUR, 0.2));
  context.lineWidth = height / 45;
  context.stroke(surface);
  return canvas;
}

export const MINIMAP_SIZE = { width: 226, height: 74 };
const TEXTURE = 'minimap';
/** The backdrop's pixels per HUD unit. */
const BACKDROP_SCALE = 3;
/** Forts are redrawn only this often: they have hundreds of struts, and hardly move at this size. */
const FORT_REDRAW_MS = 200;
const MAX_FLAMES = 12;
/** The camera's centre stays this share of its height above the ground, so that the toolbar hides no ground. */
const MIN_VIEW_RISE = 0.22;

/** A small map of the whole field. It is drawn over the HUD layer that was created before it. */
export class Minimap {
  private readonly land: Rect;
  private readonly backdrop: Phaser.GameObjects.Image;
  private readonly forts: SpriteBatch;
  private readonly marks: SpriteBatch;
  private fortsDrawn = { atMs: -Infinity, x: 0, y: 0 };
  private fires: Vec[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly context: MatchSceneContext,
  ) {
    const { map } = context.match.rules;
    const { width, height } = MINIMAP_SIZE;
    this.land = minimapWorldBounds(map, width / height);
    scene.textures.addCanvas(
      TEXTURE,
      paintMinimapBackdrop(map, this.land, BACKDROP_SCALE * width, BACKDROP_SCALE * height),
    );
    this.backdrop = scene.add
      .image(0, 0, TEXTURE)
      .setOrigin(0)
      .setScale(1 / BACKDROP_SCALE);
    this.forts = new SpriteBatch(scene, 'screen');
    this.marks = new SpriteBatch(scene, 'screen');
  }

  draw(layer: HudLayer, { x, y }: Vec): void {
    const scale = new MinimapProjection(this.land, { x, y, ...MINIMAP_SIZE });
    const drag = (pointer: Vec) => this.lookAt(scale.toWorld(layer.fromCssPixels(pointer)));
    layer.addRegion({ ...scale.frame, name: 'minimap', drag });
    this.backdrop.setPosition(x, y);

    const { now } = this.scene.game.loop;
    const drawn = this.fortsDrawn;
    if (now - drawn.atMs >= FORT_REDRAW_MS || drawn.x !== x || drawn.y !== y) {
      this.fortsDrawn = { atMs: now, x, y };
      this.drawForts(scale);
    }
    this.drawView(scale);
    this.drawField(scale);
    this.marks.finish();
  }

  /** Moves the camera to a point, but no higher than the tallest joint near it, since most of a minimap is sky. */
  private lookAt({ x, y }: Vec): void {
    const { rig, match } = this.context;
    const { nodes } = match.world;
    const { width, height } = rig.view;
    const lowest = groundPoint(match.rules.map, x).y + MIN_VIEW_RISE * height;
    const inView = rowsOf(nodes).filter((row) => Math.abs(nodes.x[row] / METRE - x) < width / 2);
    const highest = Math.max(lowest, ...inView.map((row) => nodes.y[row] / METRE));
    rig.cutTo({ centre: { x, y: clamp(y, lowest, highest) }, pixelsPerMetre: rig.pixelsPerMetre });
  }

  private drawForts(scale: MinimapProjection): void {
    const { match } = this.context;
    const { world, rules } = match;
    const { struts, devices } = world;
    const burning: Vec[] = [];
    for (const row of rowsOf(struts)) {
      const [from, to] = segmentEndsInMetres(strutLine(world, row));
      this.forts.bar('line', scale.toFrame(from), scale.toFrame(to), 1.5, this.tint(struts.fort[row], 0));
      if (struts.burnTicks[row] > 0) burning.push(strutCentre(match, row));
    }
    for (const row of rowsOf(devices)) {
      const at = scale.toFrame(rowPositionInMetres(devices, row), 2);
      const { reactor } = rules.devices[devices.kind[row]];
      this.forts.spot('dot', at, reactor ? 4.5 : 2.5, this.tint(devices.fort[row], reactor ? 1 : 0.6));
    }
    this.forts.finish();
    this.fires = burning.filter((_, at) => at % Math.ceil(burning.length / MAX_FLAMES) === 0);
  }

  private drawField(scale: MinimapProjection): void {
    const { world, rules } = this.context.match;
    const { projectiles, sappers, outposts, charges } = world;
    const { marks } = this;
    const { seconds } = this.context.presentation;
    const stand = (icon: string, foot: Vec, size: number, tint: number) => {
      const { x, y } = scale.toFrame(foot, size / 2);
      marks.spot(icon, { x, y: Math.max(y - size / 2, scale.frame.y + size / 2) }, size, tint);
    };
    for (const [row, x] of rules.map.outposts.entries())
      stand('hud-flag', pointToMetres(groundPointAt(rules.map, x)), 15, TEAM_COLOURS[outposts.team[row]]);
    for (const fire of this.fires)
      stand('hud-flame', fire, 9 + Math.sin(9 * seconds + fire.x), ENERGY_YELLOW);
    const chargeSize = 12 + 2 * Math.sin(8 * seconds);
    for (const row of rowsOf(charges))
      marks.spot('hud-target', scale.toFrame(rowPositionInMetres(charges, row), 6), chargeSize, BAD_RED);
    for (const player of ALL_PLAYERS)
      if (sappers.hp[player] > 0)
        stand('hud-sapper', rowPositionInMetres(sappers, player), 11, this.tint(world.fortOf(player), 0.35));
    for (const row of rowsOf(projectiles)) {
      const at = scale.toFrame(rowPositionInMetres(projectiles, row), 2);
      marks.spot('dot', at, 3.5, this.tint(projectiles.fort[row], 0.6));
    }
  }

  /** The colour of a fort's team, mixed with that share of white. */
  private tint(fort: Fort, whiteness: number): number {
    return mixColours(TEAM_COLOURS[this.context.match.world.teamOf(fort)], WHITE, whiteness);
  }

  private drawView(scale: MinimapProjection): void {
    const { x, y, width, height } = this.context.rig.view;
    const [from, to] = [scale.toFrame({ x, y: y + height }, 0.5), scale.toFrame({ x: x + width, y }, 0.5)];
    const box = { ...from, width: to.x - from.x, height: to.y - from.y };
    const middle = rectCentre(box);
    this.marks.stamp('solid', middle, box.width, box.height, WHITE, 0.08);
    for (const corner of [from, to]) {
      this.marks.stamp('solid', { x: middle.x, y: corner.y }, box.width + 1, 1.2, WHITE, 0.85);
      this.marks.stamp('solid', { x: corner.x, y: middle.y }, 1.2, box.height + 1, WHITE, 0.85);
    }
  }
}
