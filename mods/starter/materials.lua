-- Runs after the base game's materials.lua. Units are metres, kilograms, seconds and degrees.
-- types/strutfall.lua explains every field, and an editor with the Lua language server completes them.

local oak = DeepCopy(FindMaterial("wood"))
oak.SaveName = "oak"
oak.Description = "Stiffer and tougher than wood."
oak.Colour = "#8a5a2b"
oak.Stiffness = 300000  -- N per metre of stretch
oak.Mass = 30           -- kg per metre
oak.HitPoints = 220
oak.Metal = 25          -- per metre
table.insert(Materials, oak)
