-- This runs after every mod's files, so it also covers what other mods add.
RegisterApplyMod(function()
  Rules.StartMetal = Rules.MetalCap
  Rules.StartEnergy = Rules.EnergyCap

  for _, list in ipairs({ Materials, Devices, Weapons }) do
    for _, entry in pairs(list) do
      entry.BuildSeconds = (entry.BuildSeconds or 2) / 4
    end
  end
end)
