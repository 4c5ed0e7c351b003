-- Travels is "land" for a vehicle that is hired at a trough, or "water" for one at a pier. Each trough or pier has
-- Spots places for it, SpotSpacing apart. Metal and Energy are the price of hiring it. Radius is half its length.
-- When steered backwards, it reverses for TurnSeconds and then turns round. Its rider dismounts at the first safe
-- spot from LandingOffset to the side, within LandingRange, in water no deeper than LandingWade.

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
    SmashHits = 5,      -- the hits that it deals to cover by running into it above TiringSpeed
    Hay = 40, HayPerMetre = 0.02, HungryBelow = 10,
    FeedMetal = 10, FeedEnergy = 0,  -- the price of feeding it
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
