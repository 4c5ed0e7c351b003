Field.ExplosiveChance = 0
Field.CaptureSeconds = 3
Sapper.ReturnSeconds = 3
