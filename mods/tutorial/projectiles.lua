FindProjectile("sniper-round").IgniteChance = 1
