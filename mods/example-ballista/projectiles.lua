table.insert(Projectiles, {
  SaveName = "bolt",
  Picture = "bolt.png",  -- from the folder pictures; it points right
  Colour = "#f0e2c0",    -- of its trail
  Radius = 0.25,
  Damage = 80,
  Knockback = 300, SplashRadius = 1,
  HitPoints = 20,        -- so that machine guns and flak can shoot it down
})
