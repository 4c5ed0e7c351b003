import { expect, type Browser, type BrowserContext, type Page } from '@playwright/test';
import { disablePainting, throttleFrames } from './cheap-drawing';

/** A simulated person at one page, who reads `window.strutfall` and acts only with the mouse and keys. */
export class TestPlayer {
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(String(error.stack)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** A display with few pixels, as WebGL without a graphics card is slow for each one. */
  static readonly DISPLAY = { viewport: { width: 1024, height: 600 }, deviceScaleFactor: 0.5 };

  /** Opens the page in a new browser context. */
  static async open(
    browser: Browser,
    url: string,
    {
      viewport = TestPlayer.DISPLAY.viewport,
      deviceScaleFactor = TestPlayer.DISPLAY.deviceScaleFactor,
      ...rest
    } = {},
  ) {
    return TestPlayer.openIn(await browser.newContext({ viewport, deviceScaleFactor }), url, rest);
  }

  /** `prepare` runs before the page loads. The canvas stays blank unless `isPainted`. */
  static async openIn(context: BrowserContext, url: string, { isPainted = false, prepare = undefined } = {}) {
    const player = new TestPlayer(await context.newPage());
    await context.addInitScript(throttleFrames);
    if (!isPainted) await context.addInitScript(disablePainting);
    await prepare?.(player.page);
    await player.page.goto(url);
    return player;
  }

  /** Opens a new tab in the same browser context. */
  async reopen(url: string) {
    const player = new TestPlayer(await this.page.context().newPage());
    await player.page.goto(url);
    return player;
  }

  get alert() {
    return this.page.getByRole('alert');
  }

  /** The timeout is short because, in a match, an alert disappears by itself after 12 s. */
  expectNoAlert() {
    return expect(this.alert).toHaveCount(0, { timeout: 10_000 });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Clicks these buttons in turn. */
  async clickButtons(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  /** The rows of a table on the Replays and saves screen. */
  rowsIn(name: string) {
    return this.page.getByRole('region', { name }).locator('tbody tr');
  }

  status() {
    return this.page.evaluate(() => window.strutfall.status());
  }

  /** Copies the scene as JSON, since the scene is polled and Playwright's own copying of a large value is slow. */
  async scene() {
    const json = await this.page.evaluate(() => JSON.stringify(window.strutfall.scene()));
    return json && JSON.parse(json);
  }

  /** Waits until `read(scene)` is truthy, and returns that value. */
  async waitFor(read) {
    let value;
    const look = async () => {
      const scene = await this.scene();
      return Boolean((value = scene && read(scene)));
    };
    await expect.poll(look, { message: String(read), intervals: [50] }).toBe(true);
    return value;
  }

  /** Waits until the text on the canvas matches. */
  async expectText(words: RegExp) {
    await expect
      .poll(async () => (await this.scene())?.words.join('\n') ?? '', { intervals: [50] })
      .toMatch(words);
  }

  async createLobby() {
    await this.button('Create lobby').click();
    return this.page.getByRole('textbox', { name: 'Lobby link' }).inputValue();
  }

  async play(mode: 'Sandbox' | 'Skirmish') {
    await this.button(mode).click();
    await this.waitFor(() => true);
  }

  /** Puts the mouse over a place in the world, in metres. */
  async pointAt({ x, y }) {
    const { centre, pixelsPerMetre, width, height } = await this.waitFor(
      ({ camera }) => !camera.isGliding && camera,
    );
    await this.page.mouse.move(
      width / 2 + (x - centre.x) * pixelsPerMetre,
      height / 2 - (y - centre.y) * pixelsPerMetre,
    );
  }

  async click(place, button: 'left' | 'right' = 'left') {
    await this.pointAt(place);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
  }

  async shiftClick(place) {
    await this.page.keyboard.down('Shift');
    await this.click(place);
    await this.page.keyboard.up('Shift');
  }

  /** Drags between two places in the world. `beforeRelease` can inspect the preview. */
  async drag(from, to, { button = 'left' as 'left' | 'right', beforeRelease = undefined } = {}) {
    await this.pointAt(from);
    await this.page.mouse.down({ button });
    await this.pointAt(to);
    await beforeRelease?.();
    await this.page.mouse.up({ button });
  }

  async pointAtHud(name: string) {
    const { x, y, width, height } = await this.waitFor(({ regions }) =>
      regions.find((region) => region.name === name),
    );
    await this.page.mouse.move(x + width / 2, y + height / 2);
  }

  async clickHud(name: string) {
    await this.pointAtHud(name);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  press(key: string) {
    return this.page.keyboard.press(key);
  }

  /** Types `text` with an IME, and ends the composition with `key`. */
  async compose(text: string, key: string) {
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
    await devtools.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key,
      code: key,
      windowsVirtualKeyCode: 229,
    });
    await devtools.send('Input.insertText', { text });
  }

  /** Places a device from the toolbar, and returns the device once it is built. */
  async mount(kind: string, place) {
    await this.clickHud(kind);
    await this.click(place);
    return this.waitFor((scene) =>
      scene.devices.find((device) => device.kind === kind && device.isFinished && isNear(device, place, 1)),
    );
  }
}

export function isNear(a, b, metres = 0.2) {
  return Math.hypot(a.x - b.x, a.y - b.y) < metres;
}

export function strutBetween({ struts }, a, b) {
  return struts.find(({ ends }) => ends.some((end) => isNear(end, a)) && ends.some((end) => isNear(end, b)));
}

export function findDevice({ devices }, team: string, kind: string) {
  return devices.find((device) => device.team === team && device.kind === kind);
}

/** A place on the meadow's grid of 1.5 m cells: columns count from the back of a start fort, floors from the ground. */
export function gridPoint(column: number, floor: number, team = 'left') {
  return { x: (team === 'left' ? 1 : -1) * (-37.25 + column * 1.5), y: floor * 1.5 };
}

/** The point `metres` from `from`, towards the enemy and `degrees` above the horizontal. */
export function aimPoint(from, degrees: number, metres: number) {
  const radians = (degrees * Math.PI) / 180;
  return {
    x: from.x - Math.sign(from.x) * metres * Math.cos(radians),
    y: from.y + metres * Math.sin(radians),
  };
}

/** The low elevation at which a shell of that speed meets `target`. */
export function elevationToHit(gun, target, speed = 60) {
  const [run, rise, gravity] = [Math.abs(target.x - gun.x), target.y - gun.y, 9.81];
  const root = Math.sqrt(speed ** 4 - gravity * (gravity * run ** 2 + 2 * rise * speed ** 2));
  return (Math.atan((speed ** 2 - root) / (gravity * run)) * 180) / Math.PI;
}

export const tickOf = async (player: TestPlayer) => (await player.status()).tick;
