-- The ground between the forts. Incomes are per second. A Blast names an entry of Projectiles.

Field = {
  -- Scatter
  ScatterClearance = 7,    -- the distance that scattered props keep from any spawn point, pier or trough
  ScatterTries = 8,        -- attempts to place each prop, before it is left out
  ExplosiveChance = 0.25,  -- the chance that a prop is explosive; cover is never explosive
  ExplosiveBlast = "scrap-blast",

  -- Outposts
  OutpostRadius = 2,
  CaptureSeconds = 6,  -- to take a neutral outpost, and as long again to make the enemy's neutral
  OutpostMetal = 3,
  OutpostEnergy = 30,

  -- Charges
  ChargeMetal = 100, ChargeEnergy = 500,
  ChargeReach = 1.5,  -- from the sapper to the foundation
  ChargeBlast = "charge-blast",
  FuseSeconds = 20,
  DefuseSeconds = 2,  -- how long a repair takes to defuse a charge

  -- Troughs, piers and the sea
  StationReach = 4,  -- a sapper this near to a trough or a pier can hire there
  GustSeconds = 11,  -- from one gust to the next; they blow outwards from the middle of the map
  SwellWidth = 6,    -- this near to the sailing limit, swell cancels seaward rowing
}

Sapper = {
  HitPoints = 100,
  Radius = 0.45,
  WalkSpeed = 2.8,
  WadeSpeed = 1.6,
  WadeDepth = 1.25,
  MaxGradient = 1.5,   -- the steepest rise that a sapper walks up
  StuckSeconds = 1.5,  -- how long a sapper is stuck at a steeper rise before it is nudged on
  NudgeDistance = 1,   -- how far it is nudged
  CoverProbe = 1.8,    -- a sapper is not nudged if there is cover this near ahead
  PickReach = 2.6,     -- to the centre of what the pick strikes
  PickDamage = 20,     -- to the other sapper
  SwingSeconds = 0.4,
  ReturnSeconds = 30,
  SafeSpotRange = 10,  -- how far from the spawn point a returning sapper may be put
  DugoutRadius = 1,    -- on foot this near to the spawn point, a sapper cannot be hit
  HealRate = 10,       -- hit points a second, within DugoutRadius
}

-- Clutter and cover. A prop is a circle of its Radius, centred on the ground, which shrinks to its
-- SmallestShare as it takes its Hits. One that blocks movement or shots is cover. Each hit pays ScrapPerHit
-- metal, rounded down, but at least 1 unless it is 0. PerZone of them are scattered in each scatter zone.
Props = {
  {
    SaveName = "rock",
    Colour = "#8d8a84",
    Hits = 8, Radius = 1.2,
    BlocksMovement = true, BlocksShots = true,
    ScrapPerHit = 0,
    PerZone = 3,
  },
  {
    SaveName = "scrap",
    Name = "Scrap heap",
    Colour = "#a9744a",
    Hits = 6, Radius = 0.6,
    ScrapPerHit = 10,
    PerZone = 3,
  },
}
