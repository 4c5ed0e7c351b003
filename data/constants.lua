-- Units are metres, kilograms, seconds and degrees, with y up. A share runs from 0 to 1.

Physics = {
  Gravity = 9.81,
  AirDrag = 0.4,      -- the share of its speed that a joint loses each second
  MinimumMass = 15,   -- the lightest that a joint can be
  GraceSeconds = 16,  -- how long a new strut that is in no triangle is held rigid
}

Rules = {
  StartMetal = 600,
  StartEnergy = 3000,
  MetalCap = 900,
  EnergyCap = 5000,

  -- Building
  SnapDistance = 0.3,            -- a new end this near to a joint, or to the ground, lands on it
  MinJointAngle = 15,            -- between two struts at one joint
  DiagonalMaterial = "bracing",  -- the material of an extruded box's diagonal
  MaxMountSlope = 30,            -- the steepest strut that takes a device
  LaneLength = 5,                -- how far in front of a new gun its own fort is opened
  UnfinishedDamage = 2,          -- a piece under construction takes this many times the damage
  RecycleShare = 0.5,            -- the share of a piece's metal that recycling returns, less its damage
  RepairRate = 12,               -- hit points a second
  RepairCost = 0.5,              -- repairing a piece from nothing costs this share of its price
  ExtinguishSeconds = 0.75,      -- how long a repair takes to put a fire out

  -- Guns
  MaxGunTilt = 50,       -- a gun that leans further cannot fire
  SafetyRange = 8,       -- a gun holds its fire if its own fort is in the way within this range
  DoorOpenSeconds = 1.5,
  ShieldOffSeconds = 4,  -- how long a shield is off after a blast, or when the energy runs out

  -- Fire. Damage and spread are multiplied by a material's BurnRate.
  FireDamage = 6,        -- a second
  FireDeviceDamage = 6,  -- a second, to a device on a burning strut
  FireSpreadSeconds = 7,

  -- Falling
  SafeLandingSpeed = 3,
  ImpactDamage = 25,     -- for each m/s over the safe speed
  CutOffSeconds = 1,     -- a reactor with no path to a foundation lasts this long
  DeepWater = 1.25,      -- below this depth, water destroys what falls in

  -- Wind turbines
  GroundWind = 0.5,      -- the share of full income at ground level
  FullWindHeight = 9,    -- above the ground
  WindShadowLength = 6,  -- anything solid this near shelters that side of a turbine,
  WindShadowLoss = 0.3,  -- which then loses this share

  -- The beginner preset
  BeginnerTruceSeconds = 120,
  BeginnerIncome = 1.5,
}
