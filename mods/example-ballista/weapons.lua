table.insert(Weapons, {
  SaveName = "ballista",
  Description = "Needs no workshop. Two bolts break a strut of wood.",
  Picture = "ballista.png",  -- the part that turns: it points right, and pivots about its middle
  Colour = "#b07a45",        -- of its carriage
  Metal = 220, Energy = 1200, BuildSeconds = 12,
  HitPoints = 110, Mass = 90, Radius = 0.5,
  Projectile = "bolt",
  ReloadSeconds = 6,
  ShotMetal = 10, ShotEnergy = 250,
  MinAngle = -15, MaxAngle = 45, LaneLow = 5, LaneHigh = 20,
  MaxSpeed = 42,
  Spread = 0.4,
  Recoil = 200,
})
