-- Travels is "land", for what is hired at a trough, or "water", at a pier. Each has Spots for it, SpotSpacing
-- apart. Metal and Energy are the hire. Radius is half its length. Steered against its facing, it goes
-- backwards for TurnSeconds and then turns about. Its rider is put down at the first safe spot from
-- LandingOffset to the side, within LandingRange, in water no deeper than LandingWade.

Vehicles = {
  {
    SaveName = "horse",
    Description = "Fast on dry land. At a gallop it smashes into cover.",
    Colour = "#8a5a36",
    Travels = "land",
    Metal = 40, Energy = 200,
    HitPoints = 150, Radius = 0.7, SeatHeight = 1.1, MountReach = 3,
    Spots = 4, SpotSpacing = 2,
    TurnSeconds = 0.4,
    LandingOffset = 1.2, LandingRange = 4, LandingWade = 0,
    WalkSpeed = 4.5, GallopSpeed = 11, ReverseSpeed = 1.2,
    Acceleration = 4, Braking = 14,  -- m/s a second
    MaxGradient = 0.9,
    Stamina = 100,
    TiringSpeed = 6, StaminaDrain = 6, StaminaRecovery = 3,  -- a second, above that speed and below it
    GallopStamina = 5,  -- a gallop needs more than this
    SmashHits = 5,      -- what running into cover above TiringSpeed is worth
    Hay = 40, HayPerMetre = 0.02, HungryBelow = 10,
    FeedMetal = 10, FeedEnergy = 0,  -- to fill it up again
    WanderDistance = 0.5, WanderSeconds = 12,  -- while it is tied
  },
  {
    SaveName = "boat",
    Description = "Crosses deep water.",
    Colour = "#b98a52",
    Travels = "water",
    Metal = 60, Energy = 300,
    HitPoints = 250, Radius = 1.3, SeatHeight = 0.1, MountReach = 10,
    Spots = 4, SpotSpacing = 3,
    TurnSeconds = 1.5,
    LandingOffset = 0, LandingRange = 10, LandingWade = 1.25,
    Mass = 200, Height = 0.6, Draught = 0.2,
    Stiffness = 200000, Damping = 900,  -- of the hull's struts
    RowingForce = 630, WindForce = 70,  -- N
    WaterDrag = 210,                    -- N per m/s
    SwellSeconds = 14,                  -- between two reports of swell
  },
}
