local cannon = FindWeapon("cannon")
cannon.Requires, cannon.Blast = nil, nil
cannon.Metal, cannon.Energy, cannon.BuildSeconds = 300, 1500, 4
cannon.ShotMetal, cannon.ShotEnergy, cannon.ReloadSeconds = 10, 400, 3
cannon.Mass, cannon.Recoil = 150, 400

-- The enemy's gun starts the fire that teaches repair, so it must survive if the player shoots at it early.
local sniper = FindWeapon("sniper")
sniper.HitPoints = 100000
sniper.Blast = nil
