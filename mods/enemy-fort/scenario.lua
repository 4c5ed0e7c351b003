local CELL = 1.5
local HEIGHTS = { 3, 6, 6, 3 }  -- of each column of cells, from the front
local REACTOR = { column = 3, floor = 1 }

RemoveFort("right")

local zoneFrom, zoneTo = BuildZone("right")
local front = (zoneFrom + zoneTo - #HEIGHTS * CELL) / 2

-- The floors are level, so the first starts a cell above the highest ground under the fort.
local base = -math.huge
for line = 0, #HEIGHTS do base = math.max(base, GroundHeight(front + line * CELL)) end

local function foundation(x)
  return AddNode(x, GroundHeight(x), { Team = "right", Foundation = true })
end

local joints = {}
local function joint(line, floor)
  local key = line .. "," .. floor
  local x = front + line * CELL
  joints[key] = joints[key] or (floor == 0 and foundation(x) or AddNode(x, base + floor * CELL))
  return joints[key]
end

local function height(column) return HEIGHTS[column] or 0 end

for line = 0, #HEIGHTS do
  for floor = 1, math.max(height(line), height(line + 1)) do
    local isOutside = floor > math.min(height(line), height(line + 1))
    AddStrut(joint(line, floor - 1), joint(line, floor), isOutside and "wood" or "bracing")
  end
end

for column = 1, #HEIGHTS do
  for floor = 1, height(column) do
    local ceiling = AddStrut(joint(column - 1, floor), joint(column, floor), "wood")
    if (column + floor) % 2 == 0 then
      AddStrut(joint(column - 1, floor - 1), joint(column, floor), "bracing")
    else
      AddStrut(joint(column, floor - 1), joint(column - 1, floor), "bracing")
    end
    if column == REACTOR.column and floor == REACTOR.floor then AddDevice(ceiling, "reactor") end
  end
end

-- Guy ropes: from the ground to the shoulders, and on to the top.
local last = #HEIGHTS
AddStrut(foundation(front - 3), joint(0, height(1)), "rope")
AddStrut(foundation(front + last * CELL + 3), joint(last, height(last)), "rope")
AddStrut(joint(0, height(1)), joint(1, height(2)), "rope")
AddStrut(joint(last, height(last)), joint(last - 1, height(last - 1)), "rope")
