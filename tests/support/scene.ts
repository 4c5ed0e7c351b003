// Builds a test match from a scene in Lua, through the real loader. Lengths are metres; x < 0 is the left fort's.
import { DEFAULT_MATCH_OPTIONS } from '../../src/sim';
import { rulesWith } from './content';
import { TestMatch } from './test-match';

/** What a scene's Lua can call, besides the ordinary scenario functions. */
const SCENE_FUNCTIONS = `
local joints = {}
-- The joint at a point, made on first use. On the ground it is a foundation.
function Joint(x, y, options)
  local key = string.format("%.3f,%.3f", x, y)
  options = options or { Foundation = y == 0 }
  options.Team = options.Team or (x < 0 and "left" or "right")
  joints[key] = joints[key] or AddNode(x, y, options)
  return joints[key]
end
function Pin(x, y) return Joint(x, y, { Foundation = true }) end
function Weight(x, y, kg) return Joint(x, y, { Load = kg }) end
function Strut(material, ax, ay, bx, by) return AddStrut(Joint(ax, ay), Joint(bx, by), material) end
-- A strut that cannot move.
function Fixed(material, ax, ay, bx, by) return AddStrut(Pin(ax, ay), Pin(bx, by), material) end
function Wall(material, x) return Fixed(material, x, 0, x, 6) end
-- A device on a fixed platform.
function Stand(kind, x, y, material)
  y = y or 2
  local half = x < 0 and 0.75 or -0.75
  AddDevice(Fixed(material or "wood", x - half, y, x + half, y), kind)
end
-- Braced 1.5 m cells, from x towards the middle of the map. Returns the roof of the first column.
function Tower(x, rows, columns)
  local step, roof = x < 0 and 1.5 or -1.5
  for row = 1, rows do
    local low, high = 1.5 * (row - 1), 1.5 * row
    Strut("wood", x, low, x, high)
    for column = 1, columns or 1 do
      local back, front = x + step * (column - 1), x + step * column
      Strut("wood", front, low, front, high)
      Strut("bracing", back, low, front, high)
      local ceiling = Strut("wood", back, high, front, high)
      if column == 1 then roof = ceiling end
    end
  end
  return roof
end
`;

const FLAT_MAP = {
  format: 'strutfall-map',
  version: 1,
  name: 'Stage',
  terrain: { left: -16, sampleCount: 3, spacing: 16, verticalScale: 1, heights: [0, 0, 0] },
  zones: { left: { from: -200, to: 0 }, right: { from: 0, to: 200 } },
  victory: false,
};

/** Unless a test says otherwise, money is no object and guns shoot straight. */
const DEFAULT_TUNING = `
Rules.StartMetal, Rules.StartEnergy, Rules.MetalCap, Rules.EnergyCap = 50000, 50000, 100000, 100000
for _, weapon in ipairs(Weapons) do weapon.Spread = 0 end
local function Find(name)
  return _G[name] or FindMaterial(name) or FindDevice(name) or FindWeapon(name) or FindProjectile(name)
    or FindProp(name) or FindVehicle(name)
end
`;

/**
 * A match on level ground. `tune` sets Lua fields by table or SaveName: `{ Physics: { Gravity: 0 }, wood: { Mass: 10 }
 * }`.
 */
export function matchWithScene(scene = '', { tune = {}, map = {}, options = {} } = {}) {
  const assignments = Object.entries(tune).flatMap(([name, fields]) =>
    Object.entries(fields).map(([field, value]) => `Find("${name}").${field} = ${JSON.stringify(value)}`),
  );
  const files = {
    'constants.lua': `RegisterApplyMod(function() ${DEFAULT_TUNING} ${assignments.join('\n')} end)`,
    'scenario.lua': SCENE_FUNCTIONS + scene,
    'maps/stage.json': JSON.stringify({ ...FLAT_MAP, ...map }),
  };
  return new TestMatch(rulesWith(files, 'stage'), { ...DEFAULT_MATCH_OPTIONS, ...options });
}
