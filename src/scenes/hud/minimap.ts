import type Phaser from 'phaser';
import { clamp, METRE, midpoint } from '../../fixed';
import { groundPointAt, PLAYERS, rowsOf, strutLine } from '../../sim';
import { Brush } from '../../view/brush';
import { BAD, ENERGY, mix, TEAM_COLOURS, WHITE } from '../../view/palette';
import { endsOf, toMetres, type Rect, type Vec } from '../../view/space';
import type { StageContext } from '../context';
import { paintLand } from './minimap-land';
import { chartedLand, MinimapScale } from './minimap-scale';
import { middleOf } from './scale';
import type { Sheet } from './sheet';

export const MINIMAP_SIZE = { width: 226, height: 74 };
const TEXTURE = 'minimap';
/** Pixels of the backdrop to one of the HUD's units. */
const DETAIL = 3;
/** Forts hardly move at this size, and have hundreds of struts. */
const FORT_REDRAW_MS = 200;
const MOST_FLAMES = 12;
/** The view's centre stays this share of its height over the ground, which then clears the toolbar. */
const LOWEST_VIEW = 0.22;

/** The whole field, small. It lies over the sheet that was made before it. */
export class Minimap {
  private readonly land: Rect;
  private readonly backdrop: Phaser.GameObjects.Image;
  private readonly forts: Brush;
  private readonly marks: Brush;
  private fortsDrawn = { atMs: -Infinity, x: 0, y: 0 };
  private fires: Vec[] = [];

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly context: StageContext,
  ) {
    const { map } = context.match.rules;
    const { width, height } = MINIMAP_SIZE;
    this.land = chartedLand(map, width / height);
    scene.textures.addCanvas(TEXTURE, paintLand(map, this.land, DETAIL * width, DETAIL * height));
    this.backdrop = scene.add
      .image(0, 0, TEXTURE)
      .setOrigin(0)
      .setScale(1 / DETAIL);
    this.forts = new Brush(scene, 'screen');
    this.marks = new Brush(scene, 'screen');
  }

  draw(sheet: Sheet, { x, y }: Vec): void {
    const scale = new MinimapScale(this.land, { x, y, ...MINIMAP_SIZE });
    const drag = (pointer: Vec) => {
      this.lookAt(scale.toWorld({ x: pointer.x / sheet.scale, y: pointer.y / sheet.scale }));
    };
    sheet.catchMouse({ ...scale.frame, name: 'minimap', drag });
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

  /** Most of a minimap is sky, so the view goes no higher than there is something to see. */
  private lookAt({ x, y }: Vec): void {
    const { rig, match } = this.context;
    const { nodes } = match.world;
    const { width, height } = rig.view;
    const lowest = groundPointAt(match.rules.map, Math.round(x * METRE)).y / METRE + LOWEST_VIEW * height;
    const inView = rowsOf(nodes).filter((row) => Math.abs(nodes.x[row] / METRE - x) < width / 2);
    const highest = Math.max(lowest, ...inView.map((row) => nodes.y[row] / METRE));
    rig.cutTo({ centre: { x, y: clamp(y, lowest, highest) }, pixelsPerMetre: rig.pixelsPerMetre });
  }

  private drawForts(scale: MinimapScale): void {
    const { world, rules } = this.context.match;
    const { struts, devices } = world;
    const burning: Vec[] = [];
    for (const row of rowsOf(struts)) {
      const line = strutLine(world, row);
      const [from, to] = endsOf(line);
      this.forts.bar(
        'line',
        scale.toFrame(from),
        scale.toFrame(to),
        1.5,
        TEAM_COLOURS[world.teamOf(struts.fort[row])],
      );
      if (struts.burnTicks[row] > 0) burning.push(toMetres(midpoint(line)));
    }
    for (const row of rowsOf(devices)) {
      const at = scale.toFrame(toMetres({ x: devices.x[row], y: devices.y[row] }), 2);
      const { reactor } = rules.devices[devices.kind[row]];
      this.forts.spot(
        'dot',
        at,
        reactor ? 4.5 : 2.5,
        mix(TEAM_COLOURS[world.teamOf(devices.fort[row])], WHITE, reactor ? 1 : 0.6),
      );
    }
    this.forts.finish();
    this.fires = burning.filter((_, at) => at % Math.ceil(burning.length / MOST_FLAMES) === 0);
  }

  private drawField(scale: MinimapScale): void {
    const { world, rules } = this.context.match;
    const { projectiles, sappers, outposts, charges } = world;
    const { marks } = this;
    const { seconds } = this.context.shown;
    const placeOf = ({ x, y }: { x: Int32Array; y: Int32Array }, row: number) =>
      toMetres({ x: x[row], y: y[row] });
    const stand = (icon: string, foot: Vec, size: number, tint: number) => {
      const { x, y } = scale.toFrame(foot, size / 2);
      marks.spot(icon, { x, y: Math.max(y - size / 2, scale.frame.y + size / 2) }, size, tint);
    };
    rules.map.outposts.forEach((x, row) => {
      const foot = { x: x / METRE, y: groundPointAt(rules.map, x).y / METRE };
      stand('hud-flag', foot, 15, TEAM_COLOURS[outposts.team[row]]);
    });
    for (const fire of this.fires) stand('hud-flame', fire, 9 + Math.sin(9 * seconds + fire.x), ENERGY);
    for (const row of rowsOf(charges))
      marks.spot('hud-target', scale.toFrame(placeOf(charges, row), 6), 12 + 2 * Math.sin(8 * seconds), BAD);
    for (const player of PLAYERS)
      if (sappers.hp[player] > 0)
        stand(
          'hud-sapper',
          placeOf(sappers, player),
          11,
          mix(TEAM_COLOURS[world.teamOfPlayer(player)], WHITE, 0.35),
        );
    for (const row of rowsOf(projectiles))
      marks.spot(
        'dot',
        scale.toFrame(placeOf(projectiles, row), 2),
        3.5,
        mix(TEAM_COLOURS[world.teamOf(projectiles.fort[row])], WHITE, 0.6),
      );
  }

  private drawView(scale: MinimapScale): void {
    const { x, y, width, height } = this.context.rig.view;
    const [from, to] = [scale.toFrame({ x, y: y + height }, 0.5), scale.toFrame({ x: x + width, y }, 0.5)];
    const box = { ...from, width: to.x - from.x, height: to.y - from.y };
    const middle = middleOf(box);
    this.marks.stamp('solid', middle, box.width, box.height, WHITE, 0.08);
    for (const corner of [from, to]) {
      this.marks.stamp('solid', { x: middle.x, y: corner.y }, box.width + 1, 1.2, WHITE, 0.85);
      this.marks.stamp('solid', { x: corner.x, y: middle.y }, 1.2, box.height + 1, WHITE, 0.85);
    }
  }
}
