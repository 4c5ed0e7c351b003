-- Whatever is squandered soon comes back.
local reactor = FindDevice("reactor")
reactor.MetalIncome, reactor.EnergyIncome = 40, 400

FindDevice("mine").BuildSeconds = 5
