-- Flight is "ballistic" (the default), "guided", or one of the two that arrive at once: "bullet", "beam".
-- Damage goes to what is hit. SplashDamage and Knockback (N·s) fall off to nothing at SplashRadius.
-- A projectile with HitPoints can be shot down, and is a circle of its Radius.

Projectiles = {
  { SaveName = "bullet", Colour = "#ffe9a0", Flight = "bullet", Damage = 6 },
  { SaveName = "sniper-round", Colour = "#ffffff", Flight = "bullet", Damage = 40, PaintSeconds = 30 },
  {
    SaveName = "mortar-shell",
    Colour = "#ff9a3c",
    SplashDamage = 40, SplashRadius = 1.2, Knockback = 100,
    IgniteChance = 0.4,
    Incendiary = true,  -- the chance is rolled for every strut in the splash
    HitPoints = 18, Radius = 0.25,
  },
  {
    SaveName = "flak-shell",
    Colour = "#d8e4ee",
    LifeSeconds = 0.7,
    FuseRadius = 1,  -- it bursts this near to an enemy shot, and its splash damages enemy shots
    SplashDamage = 40, SplashRadius = 2.5,
  },
  {
    SaveName = "missile",
    Colour = "#ffcf70",
    Flight = "guided", Gravity = 0, LifeSeconds = 12,
    BoostSeconds = 0.7,  -- it flies straight for this long,
    TurnRate = 70,       -- then turns by this many degrees a second
    Damage = 15, SplashDamage = 25, SplashRadius = 1, Knockback = 60,
    HitPoints = 6, Radius = 0.2,
  },
  {
    SaveName = "emp-rocket",
    Colour = "#8fb0ff",
    Gravity = 0.25,  -- a share of Physics.Gravity
    Damage = 20, SplashDamage = 10, SplashRadius = 1.5,
    EmpSeconds = 10,
    HitPoints = 25, Radius = 0.2,
  },
  {
    SaveName = "cannon-shell",
    Colour = "#ffb347",
    Damage = 300, SplashDamage = 170, SplashRadius = 2.3, Knockback = 350,
    IgniteChance = 0.25,
    Radius = 0.18,
  },
  { SaveName = "beam", Colour = "#ff4f7a", Flight = "beam", Damage = 7, IgniteChance = 1 },

  -- The blasts of destroyed devices
  { SaveName = "gun-blast", Colour = "#ffb347", SplashDamage = 30, SplashRadius = 1.2, Knockback = 80 },
  { SaveName = "heavy-gun-blast", Colour = "#ffb347", SplashDamage = 140, SplashRadius = 2.5, Knockback = 400 },
  {
    SaveName = "battery-blast",
    Colour = "#8fd0ff",
    SplashDamage = 120, SplashRadius = 2.2, Knockback = 300,
    IgniteChance = 0.3, Incendiary = true,
  },
  {
    SaveName = "meltdown",
    Colour = "#c8ffd8",
    SplashDamage = 500, SplashRadius = 6, Knockback = 1200,
    IgniteChance = 0.5, Incendiary = true,
  },

  -- The blasts of props and charges
  { SaveName = "scrap-blast", Colour = "#ff8a3c", SplashDamage = 90, SplashRadius = 2.4, Knockback = 150 },
  { SaveName = "charge-blast", Colour = "#ffd27a", SplashDamage = 320, SplashRadius = 2.2, Knockback = 600 },
}
