import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { makePng } from '../../tests/content/png';
import type { TestPlayer } from './player';

type Files = Record<string, string | Uint8Array>;

/** Writes a mod for this test, and returns its folder. */
export function writeMod(name: string, files: Files) {
  const folder = test.info().outputPath(name);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
  return folder;
}

/** Writes a mod for this test, and returns the arguments that serve it. */
export function serveArgsForMod(name: string, files: Files) {
  return ['--mod', writeMod(name, files)];
}

/** Zips a mod for a file chooser. The files are inside a folder, as when a person zips a folder. */
export function zippedMod(name: string, files: Files) {
  const entries = Object.entries(files).map(([file, content]) => [`a mod/${file}`, Buffer.from(content)]);
  return { name, mimeType: 'application/zip', buffer: Buffer.from(zipSync(Object.fromEntries(entries))) };
}

export function modRow({ page }: TestPlayer, name: string) {
  return page.getByRole('listitem', { name, exact: true });
}

/** Waits until the Mods page is no longer busy. */
export function waitForModsIdle({ page }: TestPlayer) {
  return expect(page.getByRole('list', { name: 'Mods' })).toHaveAttribute('aria-busy', 'false');
}

export async function openModsPage(player: TestPlayer) {
  await player.button('Mods').click();
  await expect(modRow(player, 'Redwood')).toBeVisible();
  await waitForModsIdle(player);
}

/** Presses a button that opens the file picker, and picks these files. */
export async function pickFiles(player: TestPlayer, button, files) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(files);
}

/** Drags files or folders in from the desktop. */
export async function dropFiles({ page }: TestPlayer, ...places: string[]) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: places.map((place) => path.resolve(place)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
}

export async function enableMod(player: TestPlayer, name: string) {
  await modRow(player, name).getByRole('checkbox').check();
  await waitForModsIdle(player);
  await expect(modRow(player, name).getByRole('checkbox')).toBeChecked();
}

/** Adds a zipped mod and turns it on, starting and ending at the menu. `files` must hold a mod.lua with a Name. */
export async function addAndEnableMod(player: TestPlayer, zipName: string, files: Files) {
  await openModsPage(player);
  await pickFiles(player, player.button('Add a zip'), zippedMod(zipName, files));
  await enableMod(player, /Name = "(.*?)"/.exec(String(files['mod.lua']))[1]);
  await player.button('Back').click();
}

/** Counts the page's pixels that have that colour, or nearly. */
export async function countPixels(page: Page, colour: number[]) {
  const shot = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([base64, wanted]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        count += Number(wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 40));
      return count;
    },
    [shot, colour] as const,
  );
}

/** The colours of the mod's pictures. The game's own art uses none of them. */
export const PICTURE_COLOURS = {
  glass: [0, 255, 255],
  totem: [255, 0, 255],
  popgun: [0, 255, 0],
  pea: [0, 0, 255],
};

/** A mod that adds a material, a device, a weapon and a projectile, each with a picture of one colour. */
export const PICTURE_MOD = {
  'mod.lua': 'Name = "Pictured"',
  'materials.lua': `table.insert(Materials, { SaveName = "glass", Picture = "glass.png", BuildSeconds = 0.2,
    Stiffness = 200000, Damping = 900, Mass = 25, MaxExpansion = 1.1, MaxLength = 1.5, HitPoints = 50 })`,
  'devices.lua': `table.insert(Devices, { SaveName = "totem", Picture = "totem.png", BuildSeconds = 0.2,
    HitPoints = 50, Mass = 20, Radius = 0.5, MetalIncome = 50 })`,
  'weapons.lua': `table.insert(Weapons, { SaveName = "popgun", Picture = "popgun.png", BuildSeconds = 0.2,
    HitPoints = 50, Mass = 20, Radius = 0.4, Projectile = "pea", ReloadSeconds = 1, MinAngle = 0, MaxAngle = 80,
    MaxSpeed = 1 })`,
  'projectiles.lua': `table.insert(Projectiles, { SaveName = "pea", Picture = "pea.png", Gravity = 0, Radius = 0.2,
    Drag = 0.5, LifeSeconds = 120 })`,
  ...Object.fromEntries(
    Object.entries(PICTURE_COLOURS).map(([name, colour]) => [
      `pictures/${name}.png`,
      makePng(32, 16, colour),
    ]),
  ),
};

/** A mod that makes a match take seconds instead of minutes, with large stocks and short waits. */
export const QUICK_MOD = {
  'mod.lua': 'Name = "Quick"',
  'constants.lua': `
    Rules.StartMetal, Rules.MetalCap = 20000, 30000
    Rules.StartEnergy, Rules.EnergyCap = 200000, 300000
    RegisterApplyMod(function()
      for _, list in ipairs({ Materials, Devices, Weapons }) do
        for _, entry in ipairs(list) do entry.BuildSeconds = 0.2 end
      end
      for _, weapon in ipairs(Weapons) do weapon.ReloadSeconds = 1 end
    end)`,
};
