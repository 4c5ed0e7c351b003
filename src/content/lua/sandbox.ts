import { MAX_LUA_STRING_BYTES, STRING_TOO_LONG_MESSAGE } from './quota';

const MAX_UNPACKED_VALUES = 10_000;

/**
 * Lua source that runs before any file. It removes the functions that reach outside or differ from run to run. It
 * also replaces library functions that can do unlimited work in one instruction with ones whose work is counted.
 */
export const LUA_SANDBOX_SOURCE = `
dofile, loadfile, load, xpcall, collectgarbage = nil
string.dump, string.pack, math.random, math.randomseed = nil

local error, select, tonumber, tostring, type = error, select, tonumber, tostring, type
local concat, rep, sort, unpack = table.concat, string.rep, table.sort, table.unpack

local function expectList(list, name)
  if type(list) ~= "table" then error("bad argument #1 to '" .. name .. "' (table expected, got " .. type(list) .. ")") end
end

function string.rep(text, count, separator)
  local bytes = #tostring(text) + #tostring(separator or "")
  if bytes == 0 then return "" end
  if (tonumber(count) or 0) > ${MAX_LUA_STRING_BYTES} / bytes then error("${STRING_TOO_LONG_MESSAGE}") end
  return rep(text, count, separator)
end

function table.insert(list, ...)
  expectList(list, "insert")
  local last, count, place, value = #list, select("#", ...), ...
  if count == 1 then
    place, value = last + 1, place
  elseif count ~= 2 then
    error("wrong number of arguments to 'insert'")
  elseif type(place) ~= "number" or place < 1 or place > last + 1 or place % 1 ~= 0 then
    error("bad argument #2 to 'insert' (position out of bounds)")
  end
  for at = last, place, -1 do list[at + 1] = list[at] end
  list[place] = value
end

function table.remove(list, ...)
  expectList(list, "remove")
  local last, place = #list, ...
  -- Lua would take the last entry, which table.remove(Materials, IndexOfMaterial("misspelt")) never means.
  if place == nil and select("#", ...) > 0 then error("bad argument #2 to 'remove' (number expected, got nil)") end
  place = place or last
  if place ~= last and (type(place) ~= "number" or place < 1 or place > last + 1 or place % 1 ~= 0) then
    error("bad argument #2 to 'remove' (position out of bounds)")
  end
  local removed = list[place]
  for at = place, last - 1 do list[at] = list[at + 1] end
  list[place > last and place or last] = nil
  return removed
end

function table.move(from, first, last, place, to)
  expectList(from, "move")
  local moved = {}
  for at = first, last do moved[at] = from[at] end
  to = to or from
  for at = first, last do to[place + at - first] = moved[at] end
  return to
end

function table.concat(list, separator, first, last)
  expectList(list, "concat")
  first, last = first or 1, last or #list
  local parts, gap = {}, #tostring(separator or "")
  local bytes = -gap
  for at = first, last do
    parts[at] = list[at]
    bytes = bytes + gap + #tostring(parts[at])
    if parts[at] == nil then break end
    if bytes > ${MAX_LUA_STRING_BYTES} then error("${STRING_TOO_LONG_MESSAGE}") end
  end
  return concat(parts, separator, first, last)
end

function table.sort(list, isBefore)
  sort(list, function(a, b)
    if isBefore then return isBefore(a, b) end
    return a < b
  end)
end

function table.unpack(list, first, last)
  first, last = first or 1, last or #list
  if last + 0.0 - first >= ${MAX_UNPACKED_VALUES} then error("too many results to unpack") end
  return unpack(list, first, last)
end
`;
