import { LUA_PATH_GLOBAL_VALUE } from './dofile';

/** The kinds of entry. Each has a Lua list, named by its plural, and functions that search that list. */
export const LUA_CONTENT_KINDS = ['Material', 'Device', 'Weapon', 'Projectile', 'Vehicle', 'Prop'];
export const LUA_ENTRY_LOOKUP_NAMES = LUA_CONTENT_KINDS.flatMap((kind) => [`Find${kind}`, `IndexOf${kind}`]);

/** Lua source that defines the functions that mods call. */
export const LUA_PRELUDE_SOURCE = `
-- A mod may use these names for values of its own.
local _G, error, pairs, tostring, type = _G, error, pairs, tostring, type
local concat, pack = table.concat, table.pack

local printLine = Print
Print = nil
function print(...)
  local words = pack(...)
  for at = 1, words.n do words[at] = tostring(words[at]) end
  printLine(concat(words, " "))
end
function DeepCopy(original, copies)
  if type(original) ~= "table" then return original end
  copies = copies or {}
  if not copies[original] then
    copies[original] = {}
    for key, value in pairs(original) do copies[original][key] = DeepCopy(value, copies) end
  end
  return copies[original]
end

for _, kind in ipairs({ "${LUA_CONTENT_KINDS.join('", "')}" }) do
  local list = kind .. "s"
  _G[list] = {}
  local function indexOf(saveName)
    LastMiss = nil
    for index, entry in pairs(_G[list]) do
      if type(entry) == "table" and entry.SaveName == saveName then return index end
    end
    LastMiss = { list, tostring(saveName) }  -- the loader explains the error that may follow
    return nil
  end
  _G["IndexOf" .. kind] = indexOf
  _G["Find" .. kind] = function(saveName) return _G[list][indexOf(saveName)] end
end

local function expect(holds, message)
  if not holds then error(message, 3) end
end

local loadScript, endScript = LoadScript, EndScript
LoadScript, EndScript = nil
path = "${LUA_PATH_GLOBAL_VALUE}"
local function endWith(number, ...)
  endScript(number)
  return ...
end
function dofile(name)
  expect(type(name) == "string", "dofile expects the name of a file in the mod")
  local script, number = loadScript(name)
  return endWith(number, script())
end

-- Each entry of ApplyMods is run by the loader.
ApplyMods = {}
function RegisterApplyMod(apply)
  expect(type(apply) == "function", "RegisterApplyMod expects a function")
  ApplyMods[#ApplyMods + 1] = apply
end

Scenario = { Nodes = {}, Struts = {}, Devices = {}, RemovedForts = {} }

local function add(list, entry)
  list[#list + 1] = entry
  return #list
end

local function teamName(team)
  return ({ [0] = "neutral", "left", "right" })[team] or team
end

function AddNode(x, y, options)
  expect(type(x) == "number" and type(y) == "number", "AddNode expects two numbers, x and y")
  expect(options == nil or type(options) == "table", "AddNode expects a table of options after x and y")
  local node = DeepCopy(options or {})
  node.X, node.Y, node.Team = x, y, teamName(node.Team)
  return add(Scenario.Nodes, node)
end

function AddStrut(a, b, material)
  expect(Scenario.Nodes[a] and Scenario.Nodes[b], "AddStrut expects two nodes from AddNode")
  expect(type(material) == "string", "AddStrut expects a material's SaveName after the nodes")
  return add(Scenario.Struts, { A = a, B = b, Material = material })
end

function AddDevice(strut, kind)
  expect(Scenario.Struts[strut], "AddDevice expects a strut from AddStrut")
  expect(type(kind) == "string", "AddDevice expects a device's SaveName after the strut")
  return add(Scenario.Devices, { Kind = kind, Strut = strut })
end

function RemoveFort(team)
  expect(team, 'RemoveFort expects "left" or "right", in quotes')
  add(Scenario.RemovedForts, teamName(team))
end

local zoneFrom, zoneTo = ZoneFrom, ZoneTo
ZoneFrom, ZoneTo = nil
function BuildZone(team)
  local side = ({ left = 0, right = 1 })[teamName(team)]
  expect(side, 'BuildZone expects "left" or "right"')
  expect(zoneFrom, "BuildZone cannot be used in mod.lua")
  return zoneFrom(side), zoneTo(side)
end
`;
