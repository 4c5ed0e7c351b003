// A match that never ends and never rests, against the computer in the real page, whose clock is pushed on.
import type { Browser, Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../src/fixed';
import type { Stage } from '../../src/scenes';
import type { statusOf } from '../../src/ui/status';
import { button } from './browser';

declare global {
  interface Window {
    strutfall: { status(): ReturnType<typeof statusOf>; scene(): NonNullable<ReturnType<Stage['describe']>> };
    /** The clock is pushed on until this tick. */
    hurriesUntilTick: number;
  }
}

export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
/** The start fort's two, and the mod's. */
const GUN_COUNT = 4;

/** Free and quick, with forts and guns that last. What the player builds is of the one material that breaks. */
export const ENDLESS_MOD = {
  'materials.lua': `
    local twig = DeepCopy(FindMaterial("wood"))
    twig.SaveName = "twig"
    for _, material in ipairs(Materials) do material.HitPoints = 1000000 end
    table.insert(Materials, 1, twig)`,
  'weapons.lua': `
    for _, weapon in ipairs(Weapons) do weapon.ShotMetal, weapon.ShotEnergy, weapon.HitPoints = 0, 0, 1000000 end
    for _, device in ipairs(Devices) do device.HitPoints = 1000000 end
    FindDevice("reactor").MetalIncome, FindDevice("reactor").EnergyIncome = 500, 2000`,
  'scenario.lua': `
    for team, back in pairs({ left = -1, right = 1 }) do
      for place, gun in ipairs({ "cannon", "mortar" }) do
        local function joint(x) return AddNode(back * (26 + x), place, { Team = team, Foundation = true }) end
        AddDevice(AddStrut(joint(1.5 * place), joint(1.5 * place + 1), "wood"), gun)
      end
    end`,
};

/** Stands in for the ticker and the display: each frame is a second of the match. No pixel is painted. */
function takeOverTime(): void {
  const now = performance.now.bind(performance);
  let aheadMs = 0;
  performance.now = () => now() + aheadMs;
  let ticker: Worker | undefined;
  window.Worker = new Proxy(Worker, {
    construct(Real, [url, options]) {
      const worker = new Real(url, options);
      if (String(url).includes('ticker')) ticker = Object.assign(worker, { postMessage() {} });
      return worker;
    },
  });
  const draws: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (draw) => draws.push(draw);
  const gl = WebGLRenderingContext.prototype;
  gl.drawElements = gl.drawArrays = gl.clear = () => {};

  (function frame() {
    const isHurried = window.strutfall?.status().tick < window.hurriesUntilTick;
    // A session catches up half a second at most.
    for (let half = 0; half < 2; half++) {
      if (isHurried) aheadMs += 500;
      ticker?.dispatchEvent(new Event('message'));
    }
    for (const draw of draws.splice(0)) draw(performance.now());
    setTimeout(frame, isHurried ? 0 : 50);
  })();
}

export async function startSkirmish(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 600 }, deviceScaleFactor: 0.25 });
  await page.addInitScript(takeOverTime);
  await page.goto(url);
  await button(page, 'Skirmish').click();
  await page.waitForFunction(() => window.strutfall.scene());
  return page;
}

/** The player takes a turn in each minute. */
export async function playMinute(page: Page, minute: number): Promise<void> {
  await page.evaluate((tick) => (window.hurriesUntilTick = tick), minute * TICKS_PER_MINUTE);
  await takeTurn(page, minute);
  await page.waitForFunction(() => {
    const { phase, tick } = window.strutfall.status();
    if (phase !== 'playing') throw new Error('The match has not gone on.');
    return tick >= window.hurriesUntilTick;
  });
}

/** With the mouse and keys: raises a lone strut, which will topple, and aims and fires the next gun. */
async function takeTurn(page: Page, turn: number): Promise<void> {
  const { mouse, keyboard } = page;
  const { camera } = await page.evaluate(() => window.strutfall.scene());
  const pointAt = (x: number, y: number) =>
    mouse.move(
      camera.width / 2 + (x - camera.centre.x) * camera.pixelsPerMetre,
      camera.height / 2 - (y - camera.centre.y) * camera.pixelsPerMetre,
    );
  const click = (options?: { button: 'right' }) => mouse.down(options).then(() => mouse.up(options));
  const foot = -39 - (turn % 6);
  await pointAt(foot, 0);
  await mouse.down();
  await pointAt(foot + 0.5, 1.2);
  await mouse.up();

  await keyboard.press('q');
  await pointAt(-24, 2 + (turn % 7));
  await click();
  if (turn <= GUN_COUNT) await keyboard.press('k');
  await click({ button: 'right' });
}
