import { expect, test } from './support/sandbox';

/** Two blocks of 520 struts, on foundations in the air over the middle of the map. */
const BIG_FORTS = `
for _, block in ipairs({ { team = "left", x = -22 }, { team = "right", x = 4 } }) do
  local below
  for floor = 0, 13 do
    local joints = {}
    for line = 0, 13 do
      joints[line] = AddNode(block.x + line, 4 + floor, { Team = block.team, Foundation = floor == 0 })
      if below then AddStrut(below[line], joints[line], "wood") end
      if below and line > 0 then
        AddStrut(joints[line - 1], joints[line], "wood")
        AddStrut(below[line - 1], joints[line], "wood")
      end
    end
    below = joints
  end
end`;

/** Counts the next frame's draw calls. A frame is one task, so a microtask runs after the last call. */
function countDrawCalls() {
  const gl = WebGLRenderingContext.prototype;
  let calls = 0;
  return new Promise((resolve) => {
    for (const name of ['drawArrays', 'drawElements']) {
      const draw = gl[name];
      gl[name] = function counted(...args) {
        if (calls++ === 0) queueMicrotask(() => resolve(calls));
        return draw.apply(this, args);
      };
    }
  });
}

test('a thousand struts, the field and the HUD take at most 30 draw calls a frame', async ({ sandbox }) => {
  const player = await sandbox({ 'scenario.lua': BIG_FORTS });
  await player.press('m');
  await player.waitFor(({ camera, struts }) => camera.pixelsPerMetre < 12 && struts.length > 1000);
  expect(await player.page.evaluate(countDrawCalls)).toBeLessThanOrEqual(30);
});
