local cannon = FindWeapon("cannon")
cannon.Requires, cannon.Blast = nil, nil
cannon.Metal, cannon.Energy, cannon.BuildSeconds = 300, 1500, 4
cannon.ShotMetal, cannon.ShotEnergy, cannon.ReloadSeconds = 10, 400, 3
cannon.Mass, cannon.Recoil = 150, 400

-- The enemy's starts the fire that teaches repair, so it must outlast the player's curiosity.
local sniper = FindWeapon("sniper")
sniper.HitPoints = 100000
sniper.Blast = nil
