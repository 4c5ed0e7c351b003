-- A high income soon replaces anything that the player wastes.
local reactor = FindDevice("reactor")
reactor.MetalIncome, reactor.EnergyIncome = 40, 400

FindDevice("mine").BuildSeconds = 5
