Physics.GraceSeconds = 40  -- time to read the next instruction
Rules.StartMetal, Rules.StartEnergy = Rules.MetalCap, Rules.EnergyCap

-- Fire does no damage and hardly spreads, so that the player has time to put it out.
Rules.FireDamage, Rules.FireDeviceDamage = 0, 0
Rules.FireSpreadSeconds = 600

local function keepOnly(list, wanted)
  for at = #list, 1, -1 do
    if not wanted[list[at].SaveName] then table.remove(list, at) end
  end
end

RegisterApplyMod(function()
  keepOnly(Materials, { wood = true, bracing = true, rope = true })
  keepOnly(Devices, { reactor = true, mine = true, turbine = true })
  keepOnly(Weapons, { sniper = true, cannon = true })
end)
