-- Mass, price and upkeep are per metre. The number keys pick materials in this order.

local function material(fields)
  local defaults = {
    Stiffness = 200000,     -- N per metre of stretch
    Damping = 900,          -- N per m/s of stretch rate
    Mass = 25,
    MaxCompression = 0.90,  -- it snaps below this share of its rest length,
    MaxExpansion = 1.10,    -- and above this one
    MinLength = 0.375,
    MaxLength = 1.5,
    MaxLinkLength = 2.18,   -- between two joints that already stand
    AngleLimit = 30,        -- how far it may turn while in no triangle; 360 turns off the rule and the grace
    Metal = 10,
    Energy = 50,
    BuildSeconds = 2,
  }
  for field, value in pairs(fields) do defaults[field] = value end
  return defaults
end

Materials = {
  material {
    SaveName = "wood",
    Description = "Stops shots and carries devices. Burns.",
    Colour = "#c98f4e",
    HitPoints = 150,
    CarriesDevices = true,
    BurnRate = 1,
    BeamDamage = 0.31,  -- the share of a beam's damage that it takes: it chars and burns, and is not cut
    OpensTo = "bracing",  -- what it becomes when it is in the way of a new device or its firing lane
  },
  material {
    SaveName = "bracing",
    Description = "Stands behind everything, so shots pass. Burns fast.",
    Colour = "#7d5c3c",
    MaxCompression = 0.92,
    MaxExpansion = 1.08,
    HitPoints = 100,
    Foreground = false,
    BurnRate = 3,
  },
  material {
    SaveName = "rope",
    Description = "Long and light. It pulls, but cannot push.",
    Colour = "#e0cfa0",
    Stiffness = 50000,
    Damping = 150,
    Mass = 0.1,
    MaxCompression = 0,
    MaxExpansion = 1.5,
    MinLength = 1,
    MaxLength = 8,
    AngleLimit = 360,
    TensionOnly = true,
    HitPoints = 50,
    Foreground = false,
    BurnRate = 2,
  },
  material {
    SaveName = "armour",
    Description = "Heavy and fireproof. Glancing bullets bounce.",
    Colour = "#8794a3",
    Stiffness = 250000,
    Damping = 1100,
    Mass = 50,
    HitPoints = 400,
    Metal = 180,
    Energy = 150,
    CarriesDevices = true,
    BulletDamage = 0.25,  -- the share of a bullet's damage that it takes
    GlanceAngle = 25,     -- a bullet that meets it at less than this bounces
    OpensTo = "door",
  },
  material {
    SaveName = "door",
    Description = "Armour that opens for your own gun's shot.",
    Colour = "#6d8577",
    Stiffness = 250000,
    Damping = 1100,
    Mass = 50,
    HitPoints = 400,
    Metal = 200,
    Energy = 200,
    BulletDamage = 0.25,
    GlanceAngle = 25,
    Door = true,
  },
  material {
    SaveName = "shield",
    Description = "Reflects beams and bullets. Drains energy, and a blast switches it off.",
    Colour = "#5fe0f0",
    Damping = 500,
    Mass = 5,
    HitPoints = 60,
    Metal = 200,
    Energy = 250,
    Requires = "workshop",
    Shield = true,
    Upkeep = 8,  -- energy a second
  },
}
