// The script time of a frame of the battle, in Chromium: input, world, effects, HUD, sound and Phaser's batching.
import type { UncompiledRuleset } from '../../src/content';
import { figure, mustBeAtMost, mustBeUnder } from '../figure';
import { mean, percentile } from '../statistics';
import { bundlePageScript, measureInChromium, openBlankPage } from './browser';
import type { FrameCost, CameraView } from './in-page/draw';
import { battleRuleset, fullCapacityRuleset } from './rulesets';

const DISPLAY = { viewport: { width: 1920, height: 1080 } };
const WARM_UP_FRAMES = 120;
const MEASURED_FRAMES = 180;

export const measure = () =>
  measureInChromium(async (browser) => {
    const script = await bundlePageScript('draw');
    let drawCalls = 0;
    const timeFrames = async (ruleset: UncompiledRuleset, view: CameraView) => {
      const page = await openBlankPage(browser, DISPLAY);
      // Sound needs a gesture.
      await page.keyboard.press('x');
      const all = await page.evaluate<FrameCost[]>(script(ruleset, view, WARM_UP_FRAMES + MEASURED_FRAMES));
      await page.close();
      const frames = all.slice(WARM_UP_FRAMES);
      drawCalls = Math.max(drawCalls, ...frames.map((frame) => frame.drawCalls));
      return frames.map((frame) => frame.scriptMs);
    };
    const [battle, full] = [battleRuleset(), fullCapacityRuleset()];
    const atFort = await timeFrames(battle, 'fort');
    return [
      mustBeUnder('A frame of the battle, looking at a fort, mean', mean(atFort), 'ms', 4),
      figure('95th percentile', percentile(atFort, 95), 'ms'),
      mustBeUnder('Zoomed in', mean(await timeFrames(battle, 'close')), 'ms', 4),
      mustBeUnder('Zoomed out to the whole field', mean(await timeFrames(battle, 'field')), 'ms', 4),
      figure('At full capacity, zoomed in', mean(await timeFrames(full, 'close')), 'ms'),
      figure('At full capacity, zoomed out', mean(await timeFrames(full, 'field')), 'ms'),
      mustBeAtMost('Draw calls in any of these frames', drawCalls, '', 30),
    ];
  });
