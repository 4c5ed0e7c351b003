local CELL = 1.5

-- Braced rooms on level ground. `heights` counts each column's rooms, from the left.
local function fort(team, left, heights, reactorColumn, reactorFloor)
  local joints = {}
  local function joint(line, floor)
    local key = line .. "," .. floor
    joints[key] = joints[key] or AddNode(left + line * CELL, floor * CELL, { Team = team, Foundation = floor == 0 })
    return joints[key]
  end

  for line = 0, #heights do
    local before, after = heights[line] or 0, heights[line + 1] or 0
    for floor = 1, math.max(before, after) do
      AddStrut(joint(line, floor - 1), joint(line, floor), floor > math.min(before, after) and "wood" or "bracing")
    end
  end
  for column, height in ipairs(heights) do
    for floor = 0, height do
      local beam = AddStrut(joint(column - 1, floor), joint(column, floor), "wood")
      if column == reactorColumn and floor == reactorFloor then AddDevice(beam, "reactor") end
      local lean = (column + floor) % 2
      if floor > 0 then AddStrut(joint(column - lean, floor - 1), joint(column - 1 + lean, floor), "bracing") end
    end
  end
end

-- The player's reactor stands between two foundations, where no mistake can drop it.
fort("left", -19, { 1, 1 }, 1, 0)
fort("right", 13, { 3, 4, 3 }, 2, 2)
