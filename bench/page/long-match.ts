// An endless, busy match against the computer in the real page, on a fast-forwarded clock.
import type { Browser, Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../../src/fixed';
import type { MatchStage } from '../../src/scenes';
import type { appStatusForScripts } from '../../src/ui/status';
import { findButton } from './browser';

declare global {
  interface Window {
    strutfall: {
      status(): ReturnType<typeof appStatusForScripts>;
      scene(): NonNullable<ReturnType<MatchStage['describe']>>;
    };
    /** The clock is fast-forwarded until this tick. */
    fastUntilTick: number;
  }
}

export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
/** The start fort's two guns, and the mod's two. */
const GUN_COUNT = 4;

/** A mod with free shots, a high income, and indestructible forts and guns. Only what the player builds breaks. */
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

/** Replaces the ticker and the display, so that each frame is a second of the match. No pixel is painted. */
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
    const isFast = window.strutfall?.status().tick < window.fastUntilTick;
    // A session catches up half a second at most.
    for (let half = 0; half < 2; half++) {
      if (isFast) aheadMs += 500;
      ticker?.dispatchEvent(new Event('message'));
    }
    for (const draw of draws.splice(0)) draw(performance.now());
    setTimeout(frame, isFast ? 0 : 50);
  })();
}

export async function startSkirmish(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 600 }, deviceScaleFactor: 0.25 });
  await page.addInitScript(takeOverTime);
  await page.goto(url);
  await findButton(page, 'Skirmish').click();
  await page.waitForFunction(() => window.strutfall.scene());
  return page;
}

/** Takes one turn as the player, and fast-forwards to the end of that minute. */
export async function playMinute(page: Page, minute: number): Promise<void> {
  await page.evaluate((tick) => (window.fastUntilTick = tick), minute * TICKS_PER_MINUTE);
  await takeTurn(page, minute);
  await page.waitForFunction(() => {
    const { phase, tick } = window.strutfall.status();
    if (phase !== 'playing') throw new Error('The match has not gone on.');
    return tick >= window.fastUntilTick;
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
