import { readFileSync } from 'node:fs';
import { expect, test as base } from './fixtures';
import { TestPlayer } from './player';

export const test = base.extend<{ editor: EditorDriver }>({
  /** The map editor, open on a new map. Any error in the page fails the test. */
  editor: async ({ browser, serve }, use) => {
    const player = await TestPlayer.open(browser, (await serve()).localUrl);
    await use(await EditorDriver.open(player));
    expect(player.errors).toEqual([]);
  },
});

/** Drives the map editor. It finds places as a person would, from the coordinates shown for the cursor. */
export class EditorDriver {
  constructor(readonly player: TestPlayer) {}

  /** Opens the editor from the menu. */
  static async open(player: TestPlayer) {
    await player.button('Map editor').click();
    return new EditorDriver(player).ready();
  }

  get page() {
    return this.player.page;
  }

  get problems() {
    return this.page.getByRole('region', { name: 'Problems' });
  }

  private view;

  async ready() {
    await expect(this.page.getByRole('application').locator('canvas')).toBeVisible();
    this.view = undefined;
    return this;
  }

  /** Where in the world a pixel of the window is, once a frame has shown it. */
  async worldAtPixel(x: number, y: number) {
    await this.page.mouse.move(x, y);
    const readout = this.page.getByLabel('Cursor');
    const read = async () => {
      await this.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
      return readout.textContent();
    };
    let [before, now] = ['', await read()];
    while (!now || now !== before) [before, now] = [now, await read()];
    const [worldX, worldY] = now.match(/-?[\d.]+/g).map(Number);
    return { x: worldX, y: worldY };
  }

  /** Measures how pixels map to metres. Call after anything that moves the view. */
  async measureView() {
    const { x, y, width } = await this.page.getByRole('application').boundingBox();
    const corner = { x: Math.ceil(x) + 2, y: Math.ceil(y) + 2 };
    const across = Math.floor(width) - 6;
    const far = await this.worldAtPixel(corner.x + across, corner.y);
    const origin = await this.worldAtPixel(corner.x, corner.y);
    return (this.view = { corner, origin, pixelsPerMetre: across / (far.x - origin.x) });
  }

  async pixelOf({ x, y }) {
    const { corner, origin, pixelsPerMetre } = this.view ?? (await this.measureView());
    return { x: corner.x + (x - origin.x) * pixelsPerMetre, y: corner.y - (y - origin.y) * pixelsPerMetre };
  }

  async pointAt(place, steps = 1) {
    const { x, y } = await this.pixelOf(place);
    await this.page.mouse.move(x, y, { steps });
  }

  async click(place) {
    await this.pointAt(place);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  async drag(from, to) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to, 2);
    await this.page.mouse.up();
  }

  async pick(tab: 'Ground' | 'Field' | 'Forts', tool: string) {
    const tools = this.page.getByRole('navigation', { name: 'Tools' });
    await tools.getByRole('tab', { name: tab }).click();
    await tools.getByRole('button', { name: tool, exact: true }).click();
  }

  /** Drags a terrain brush from `fromX` to `toX`. */
  async sculpt(fromX: number, toX: number, brush = 'Raise') {
    await this.pick('Ground', brush);
    await this.drag({ x: fromX, y: 2 }, { x: toX, y: 2 });
  }

  async paint(layer: 'Soil' | 'Rock' | 'Ore', fromX: number, toX: number) {
    await this.pick('Ground', layer);
    await this.drag({ x: fromX, y: 2 }, { x: toX, y: 2 });
  }

  /** Selects the thing at `place`, and zooms the view to that thing. */
  async zoomTo(place) {
    await this.player.button('Select').click();
    await this.click(place);
    await this.player.press('f');
    await this.measureView();
  }

  async type(label: string, text: string) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.player.press('Enter');
  }

  expectSaved() {
    return expect(this.page.getByRole('status').filter({ hasText: /^Saved$/ })).toBeVisible();
  }

  async reload() {
    await this.expectSaved();
    await this.page.reload();
    await this.ready();
  }

  /** The text of the file that Export gives. */
  async exportText() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.player.button('Export').click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }

  async map() {
    return JSON.parse(await this.exportText());
  }

  import(name: string, content: string | Buffer) {
    return this.importAll({ [name]: content });
  }

  async importAll(files: Record<string, string | Buffer>) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.player.button('Import').click(),
    ]);
    // An iPad greys out files of a kind that it does not know, and may forget an input that is not in the page.
    expect(await chooser.element().evaluate((input) => [input.accept, input.isConnected])).toEqual([
      '',
      true,
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: 'application/json',
        buffer: Buffer.from(content),
      })),
    );
  }

  /** Returns to the menu, with this map chosen. */
  async useMap() {
    await this.player.button('Use map').click();
    await expect(this.page.getByLabel('Map', { exact: true })).toHaveValue(/^own:/);
  }
}

export function terrainHeightAt({ terrain }, x: number) {
  return terrain.heights[Math.round((x - terrain.left) / terrain.spacing)] * terrain.verticalScale;
}
