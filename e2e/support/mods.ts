import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';

/** Writes a mod for this test, and returns the arguments that serve it. */
export function modArgs(name: string, files: Record<string, string>) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  for (const [file, source] of Object.entries(files)) writeFileSync(path.join(folder, file), source);
  return ['--mod', folder];
}

/** The whole game in seconds instead of minutes: full stores, and short waits. */
export const QUICK = {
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
