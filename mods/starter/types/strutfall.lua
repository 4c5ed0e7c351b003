---@meta
-- Types for the Lua language server. The game never runs this file; `npm run reference` writes it.

---In mod.lua. What players see; by default, the name of its folder or zip. Takes text of 1 to 64 characters.
---@type string
Name = nil

---In mod.lua. A few lines for the Mods page. Takes text of 0 to 500 characters; default "".
---@type string
Description = nil

---In mod.lua. Mods run lowest first, and by `Name` where it is equal. Takes a number from -1000000 to 1000000; default 5.
---@type number
Priority = nil

---The mod's own folder, as in `dofile(path .. "/helpers.lua")`.
---@type string
path = nil

---@class (exact) Physics
---@field Gravity number # m/s². Takes a number from 0 to 100.
---@field AirDrag number # The share of its speed that a joint loses each second. Takes a number from 0 to 30.
---@field MinimumMass number # kg: the lightest that a joint can be. Takes a number from 0.001 to 10000.
---@field GraceSeconds number # How long a new strut that is in no triangle is held rigid. Takes a number from 0 to 86400.

---@type Physics
Physics = nil

---@class (exact) Rules
---@field StartMetal number # What each side starts with, up to its cap. Takes a number from 0 to 1000000.
---@field StartEnergy number # What each side starts with, up to its cap. Takes a number from 0 to 1000000.
---@field MetalCap number # The most that a side can hold, before its stores. Takes a number from 0 to 1000000.
---@field EnergyCap number # The most that a side can hold, before its batteries. Takes a number from 0 to 1000000.
---@field SnapDistance number # m: a new end this near to a joint or the ground lands on it. Takes a number from 0.01 to 1.
---@field MinJointAngle number # Degrees between two struts at one joint. Takes a number from 5 to 60.
---@field DiagonalMaterial string # Of an extruded box. Takes a material's SaveName.
---@field MaxMountSlope number # Degrees: the steepest strut that takes a device. Takes a number from 0 to 80.
---@field MaxGunTilt number # Degrees: a gun that leans further cannot fire. Takes a number from 1 to 180.
---@field LaneLength number # m: how far in front of a new gun its own fort is opened. Takes a number from 0 to 15.
---@field SafetyRange number # m: a gun holds its fire if its own fort is in the way within this range. Takes a number from 0 to 50.
---@field UnfinishedDamage number # Multiplies the damage to a piece under construction. Takes a number from 1 to 10.
---@field RecycleShare number # The share of a piece's metal that recycling returns, less its damage. Takes a number from 0 to 1.
---@field RepairRate number # Hit points a second. Takes a number from 0.1 to 100000.
---@field RepairCost number # The share of a piece's price that repairing it from nothing costs. Takes a number from 0 to 10.
---@field ExtinguishSeconds number # Of repair, to put a fire out. Takes a number from 0.02 to 3600.
---@field FireDamage number # Hit points a second, times the material's `BurnRate`. Takes a number from 0 to 100000.
---@field FireDeviceDamage number # Hit points a second, to a device on a burning strut. Takes a number from 0 to 100000.
---@field FireSpreadSeconds number # Until fire spreads, at a `BurnRate` of 1. Takes a number from 0.02 to 3600.
---@field DoorOpenSeconds number # How long a door stays open for a shot. Takes a number from 0.02 to 3600.
---@field ShieldOffSeconds number # How long a shield is off after a blast, or when the energy runs out. Takes a number from 0.02 to 3600.
---@field SafeLandingSpeed number # m/s: a device that lands on a platform any faster is damaged. Takes a number from 0 to 100.
---@field ImpactDamage number # For each m/s over the safe speed. Takes a number from 0 to 1000.
---@field CutOffSeconds number # How long a reactor lasts on struts that have no path to a foundation. Takes a number from 0 to 3600.
---@field DeepWater number # m: below this depth, water destroys what falls in. Takes a number from 0 to 100.
---@field FullWindHeight number # m above the ground at which a turbine earns in full. Takes a number from 0.1 to 200.
---@field GroundWind number # The share of its income that a turbine earns at ground level. Takes a number from 0 to 1.
---@field WindShadowLength number # m: anything solid this near shelters that side of a turbine. Takes a number from 0 to 50.
---@field WindShadowLoss number # The share of its income that each sheltered side costs. Takes a number from 0 to 1.
---@field BeginnerTruceSeconds number # The truce of the beginner preset. Takes a number from 0 to 3600.
---@field BeginnerIncome number # Multiplies the beginner's income. Takes a number from 1 to 4.

---@type Rules
Rules = nil

---@class (exact) Material
---@field SaveName string # Its key, by which Lua and other fields name it. Devices and weapons share one set of keys. Takes text of 1 to 64 characters.
---@field Name? string # What players see; by default, made from `SaveName`. Takes text of 1 to 64 characters.
---@field Colour? string # Tints the game's own art for it. Takes a colour such as "#c98f4e"; default "#a0a0a0".
---@field Picture? string # Stretched along the strut, in place of `Colour`. Takes the name of a PNG in the folder pictures.
---@field Description? string # A line of help. Takes text of 0 to 200 characters; default "".
---@field HitPoints number # The damage that destroys it. Takes a number from 1 to 1000000.
---@field Metal? number # Its price a metre. Takes a number from 0 to 100000; default 0.
---@field Energy? number # Its price a metre. Takes a number from 0 to 100000; default 0.
---@field BuildSeconds? number # How long it is under construction. Takes a number from 0 to 3600; default 2.
---@field Requires? string # What a side must own before it can build this. Takes a device's or a weapon's SaveName.
---@field Upkeep? number # Energy a second for each metre of a shield. Takes a number from 0 to 100000; default 0.
---@field Stiffness number # N per metre of stretch. Takes a number from 100 to 2000000.
---@field Damping number # N per m/s of stretch rate. Takes a number from 0 to 30000.
---@field Mass number # kg a metre. Takes a number from 0 to 10000.
---@field MaxCompression? number # It snaps below this share of its rest length. Takes a number from 0 to 1; default 0.
---@field MaxExpansion number # It snaps above this share of its rest length. Takes a number from 1 to 100.
---@field MinLength? number # m: the shortest that a player may build. Takes a number from 0.05 to 15; default 0.375.
---@field MaxLength number # m: the longest that a player may build. Takes a number from 0.05 to 15.
---@field MaxLinkLength? number # m: a greater limit, between two joints that already stand. Takes a number from 0 to 15; default 0.
---@field AngleLimit? number # Degrees that it may turn while in no triangle; 360 turns off the rule and the grace. Takes a number from 1 to 360; default 30.
---@field TensionOnly? boolean # It goes slack instead of pushing, and is no side of a triangle. Takes true or false; default false.
---@field Foreground? boolean # It stops direct shots. If false, only splash and fire reach it. Takes true or false; default true.
---@field CarriesDevices? boolean # Players may mount devices on it. Takes true or false; default false.
---@field BurnRate? number # Multiplies fire's damage and spread; 0 is fireproof. Takes a number from 0 to 100; default 0.
---@field BulletDamage? number # The share of a bullet's damage that it takes. Takes a number from 0 to 10; default 1.
---@field BeamDamage? number # The share of a beam's damage that it takes. Takes a number from 0 to 10; default 1.
---@field GlanceAngle? number # Degrees: a bullet that meets it at less than this bounces. Takes a number from 0 to 90; default 0.
---@field Door? boolean # It opens for its own side's guns. Takes true or false; default false.
---@field Shield? boolean # It reflects beams and bullets. Takes true or false; default false.
---@field OpensTo? string # What it becomes when it is in the way of a new device or its firing lane, unless that is still locked. Takes a material's SaveName.

---@type Material[]
Materials = nil

---Gives that entry of Materials, or nil.
---@param saveName string
---@return Material
function FindMaterial(saveName) end

---Gives its index in Materials, or nil.
---@param saveName string
---@return integer
function IndexOfMaterial(saveName) end

---@class (exact) Device
---@field SaveName string # Its key, by which Lua and other fields name it. Devices and weapons share one set of keys. Takes text of 1 to 64 characters.
---@field Name? string # What players see; by default, made from `SaveName`. Takes text of 1 to 64 characters.
---@field Colour? string # Tints the game's own art for it. Takes a colour such as "#c98f4e"; default "#a0a0a0".
---@field Picture? string # All of a device; of a weapon, the barrel, which points right and turns about its middle. Takes the name of a PNG in the folder pictures.
---@field Description? string # A line of help. Takes text of 0 to 200 characters; default "".
---@field HitPoints number # The damage that destroys it. Takes a number from 1 to 1000000.
---@field Metal? number # Its price. Takes a number from 0 to 100000; default 0.
---@field Energy? number # Its price. Takes a number from 0 to 100000; default 0.
---@field BuildSeconds? number # How long it is under construction. Takes a number from 0 to 3600; default 2.
---@field Requires? string # What a side must own before it can build this. Takes a device's or a weapon's SaveName.
---@field Upkeep? number # Energy a second. Without it a mine stops, and a gun or a generator is off for `ShieldOffSeconds`. Takes a number from 0 to 100000; default 0.
---@field Mass number # kg. Takes a number from 0 to 100000.
---@field Radius number # m: it is a circle of this size. Takes a number from 0.1 to 5.
---@field Reactor? boolean # A side loses when it has none. Takes true or false; default false.
---@field OnOre? boolean # It stands on ore, and not on a strut. Takes true or false; default false.
---@field WindPowered? boolean # Its income follows the wind. Takes true or false; default false.
---@field MetalIncome? number # A second. Takes a number from 0 to 100000; default 0.
---@field EnergyIncome? number # A second. Takes a number from 0 to 100000; default 0.
---@field MetalCap? number # Adds to the side's cap. Takes a number from 0 to 1000000; default 0.
---@field EnergyCap? number # Adds to the side's cap. Takes a number from 0 to 1000000; default 0.
---@field Blast? string # What bursts when it is destroyed. Takes a projectile's SaveName.

---@type Device[]
Devices = nil

---Gives that entry of Devices, or nil.
---@param saveName string
---@return Device
function FindDevice(saveName) end

---Gives its index in Devices, or nil.
---@param saveName string
---@return integer
function IndexOfDevice(saveName) end

---@class (exact) Weapon
---@field SaveName string # Its key, by which Lua and other fields name it. Devices and weapons share one set of keys. Takes text of 1 to 64 characters.
---@field Name? string # What players see; by default, made from `SaveName`. Takes text of 1 to 64 characters.
---@field Colour? string # Tints the game's own art for it. Takes a colour such as "#c98f4e"; default "#a0a0a0".
---@field Picture? string # All of a device; of a weapon, the barrel, which points right and turns about its middle. Takes the name of a PNG in the folder pictures.
---@field Description? string # A line of help. Takes text of 0 to 200 characters; default "".
---@field HitPoints number # The damage that destroys it. Takes a number from 1 to 1000000.
---@field Metal? number # Its price. Takes a number from 0 to 100000; default 0.
---@field Energy? number # Its price. Takes a number from 0 to 100000; default 0.
---@field BuildSeconds? number # How long it is under construction. Takes a number from 0 to 3600; default 2.
---@field Requires? string # What a side must own before it can build this. Takes a device's or a weapon's SaveName.
---@field Upkeep? number # Energy a second. Without it a mine stops, and a gun or a generator is off for `ShieldOffSeconds`. Takes a number from 0 to 100000; default 0.
---@field Mass number # kg. Takes a number from 0 to 100000.
---@field Radius number # m: it is a circle of this size. Takes a number from 0.1 to 5.
---@field Reactor? boolean # A side loses when it has none. Takes true or false; default false.
---@field OnOre? boolean # It stands on ore, and not on a strut. Takes true or false; default false.
---@field WindPowered? boolean # Its income follows the wind. Takes true or false; default false.
---@field MetalIncome? number # A second. Takes a number from 0 to 100000; default 0.
---@field EnergyIncome? number # A second. Takes a number from 0 to 100000; default 0.
---@field MetalCap? number # Adds to the side's cap. Takes a number from 0 to 1000000; default 0.
---@field EnergyCap? number # Adds to the side's cap. Takes a number from 0 to 1000000; default 0.
---@field Blast? string # What bursts when it is destroyed. Takes a projectile's SaveName.
---@field Projectile string # What it fires. Takes a projectile's SaveName.
---@field ReloadSeconds number # From the start of one burst to the start of the next. Takes a number from 0.02 to 3600.
---@field ShotMetal? number # The price of one burst. Takes a number from 0 to 1000000; default 0.
---@field ShotEnergy? number # The price of one burst. Takes a number from 0 to 1000000; default 0.
---@field Rounds? number # In one burst. Takes a whole number from 1 to 600; default 1.
---@field RoundSeconds? number # Between rounds; 0 fires one a tick. Takes a number from 0 to 3600; default 0.
---@field MinAngle number # Degrees of elevation towards the enemy: the bottom of its arc. Takes a number from -90 to 180.
---@field MaxAngle number # Degrees: the top of its arc. Takes a number from -90 to 180.
---@field LaneLow? number # Degrees: the bottom of the lane that placing it opens in its own fort. Takes a number from -90 to 180; default 0.
---@field LaneHigh? number # Degrees: the top of that lane. Takes a number from -90 to 180; default 15.
---@field Spread? number # Degrees that a round may stray, either way. Takes a number from 0 to 45; default 0.
---@field MinSpeed? number # m/s at the least power. Without it, every shot has full power. Takes a number from 1 to 500.
---@field MaxSpeed? number # m/s at full power. Takes a number from 1 to 500; default 60.
---@field Recoil? number # N·s a round. Takes a number from 0 to 100000; default 0.
---@field InterceptRange? number # m: it fires by itself at enemy shots this near; 0 for never. Takes a number from 0 to 200; default 0.
---@field SentryRange? number # m: it fires by itself at an enemy sapper this near; 0 for never. Takes a number from 0 to 200; default 0.

---@type Weapon[]
Weapons = nil

---Gives that entry of Weapons, or nil.
---@param saveName string
---@return Weapon
function FindWeapon(saveName) end

---Gives its index in Weapons, or nil.
---@param saveName string
---@return integer
function IndexOfWeapon(saveName) end

---@class (exact) Projectile
---@field SaveName string # Its key, by which Lua and other fields name it. Devices and weapons share one set of keys. Takes text of 1 to 64 characters.
---@field Name? string # What players see; by default, made from `SaveName`. Takes text of 1 to 64 characters.
---@field Colour? string # Of the shot and its trail. Takes a colour such as "#c98f4e"; default "#a0a0a0".
---@field Picture? string # The shot in flight, pointing right. Bullets and beams show none. Takes the name of a PNG in the folder pictures.
---@field Flight? "ballistic" | "guided" | "bullet" | "beam" # A bullet or a beam arrives at once; a guided shot turns towards its target. Takes one of "ballistic", "guided", "bullet", "beam"; default "ballistic".
---@field Range? number # m that a bullet or a beam reaches. Takes a number from 1 to 250; default 200.
---@field LifeSeconds? number # How long any other shot flies at most. Takes a number from 0.02 to 120; default 30.
---@field Gravity? number # Its share of `Physics.Gravity`. Takes a number from 0 to 2; default 1.
---@field Drag? number # The share of its speed lost each second. Takes a number from 0 to 30; default 0.
---@field Damage? number # To what it hits. Takes a number from 0 to 100000; default 0.
---@field HitPoints? number # The damage that shoots it down; 0 if nothing can. Takes a number from 0 to 100000; default 0.
---@field Radius? number # m: it is a circle of this size. Takes a number from 0 to 5; default 0.15.
---@field EmpSeconds? number # How long devices and shields in its splash stay off; with no splash, the one that it hits. Takes a number from 0 to 3600; default 0.
---@field FuseRadius? number # m: it bursts this near to an enemy shot. At 0, only a bullet or a beam can hit one. Takes a number from 0 to 10; default 0.
---@field BoostSeconds? number # How long a guided shot flies straight. Takes a number from 0 to 3600; default 0.
---@field TurnRate? number # Degrees a second that a guided shot then turns. Takes a number from 0 to 1800; default 0.
---@field IgniteChance? number # Of setting alight what it hits. Takes a number from 0 to 1; default 0.
---@field Incendiary? boolean # Rolls `IgniteChance` for every strut in the splash, if there is one. A `Blast` needs this to start fires. Takes true or false; default false.
---@field Knockback? number # N·s, falling off like the splash. Takes a number from 0 to 100000; default 0.
---@field PaintSeconds? number # How long the side's missiles aim for the spot that it hit. Takes a number from 0 to 3600; default 0.
---@field SplashDamage? number # At the centre, falling to nothing at `SplashRadius`. Takes a number from 0 to 100000; default 0.
---@field SplashRadius? number # m. At 0 there is no splash, no knockback and no blast. Takes a number from 0 to 50; default 0.

---@type Projectile[]
Projectiles = nil

---Gives that entry of Projectiles, or nil.
---@param saveName string
---@return Projectile
function FindProjectile(saveName) end

---Gives its index in Projectiles, or nil.
---@param saveName string
---@return integer
function IndexOfProjectile(saveName) end

---@class (exact) Field
---@field ScatterClearance number # m that scattered props keep from any spawn point, pier or trough. Takes a number from 0 to 50.
---@field ScatterTries number # To place each prop, which is then dropped. Takes a whole number from 1 to 100.
---@field ExplosiveChance number # That a prop is explosive; cover never is. Takes a number from 0 to 1.
---@field ExplosiveBlast string # What an explosive prop bursts as. Takes a projectile's SaveName.
---@field OutpostRadius number # m within which a sapper takes an outpost. Takes a number from 0 to 50.
---@field CaptureSeconds number # To take a neutral outpost, and as long again to make the enemy's neutral. Takes a number from 0.02 to 3600.
---@field OutpostMetal number # A second. Takes a number from 0 to 100000.
---@field OutpostEnergy number # A second. Takes a number from 0 to 100000.
---@field ChargeMetal number # The price of a charge. Takes a number from 0 to 100000.
---@field ChargeEnergy number # The price of a charge. Takes a number from 0 to 100000.
---@field ChargeReach number # m from the sapper to the foundation. Takes a number from 0 to 50.
---@field ChargeBlast string # What a charge bursts as. Takes a projectile's SaveName.
---@field FuseSeconds number # Until it does. Takes a number from 0.02 to 3600.
---@field DefuseSeconds number # Of repair, to defuse it. Takes a number from 0.02 to 3600.
---@field StationReach number # m: a sapper this near to a trough or a pier can hire there. Takes a number from 0 to 50.
---@field GustSeconds number # From one gust to the next. Takes a number from 0.02 to 3600.
---@field SwellWidth number # m: this near to the sailing limit, swell cancels seaward rowing. Takes a number from 0 to 50.

---@type Field
Field = nil

---@class (exact) Sapper
---@field HitPoints number # The damage that destroys it. Takes a number from 1 to 1000000.
---@field Radius number # m: it is a circle of this size. Takes a number from 0.1 to 2.
---@field WalkSpeed number # m/s. Takes a number from 0.1 to 30.
---@field WadeSpeed number # m/s. Takes a number from 0.1 to 30.
---@field WadeDepth number # m: the deepest water that it enters. Takes a number from 0 to 10.
---@field MaxGradient number # The steepest rise that it walks up, in metres a metre. Takes a number from 0 to 100.
---@field StuckSeconds number # How long a slope steeper than `MaxGradient` holds it up before it is nudged on. Takes a number from 0.02 to 3600.
---@field NudgeDistance number # m. Takes a number from 0 to 5.
---@field CoverProbe number # m: it is not nudged if there is cover this near ahead. Takes a number from 0 to 50.
---@field PickReach number # m, to the centre of what it strikes. Takes a number from 0 to 50.
---@field PickDamage number # To the other sapper. Takes a number from 0 to 100000.
---@field SwingSeconds number # From one blow of the pick to the next. Takes a number from 0.02 to 3600.
---@field SafeSpotRange number # m from the spawn point that a returning sapper may be put. Takes a number from 0 to 50.
---@field ReturnSeconds number # Until a lost sapper returns. Takes a number from 0.02 to 3600.
---@field DugoutRadius number # m: on foot this near to its spawn point, it cannot be hit. Takes a number from 0 to 50.
---@field HealRate number # Hit points a second, in the dugout. Takes a number from 0 to 100000.

---@type Sapper
Sapper = nil

---@class (exact) Prop
---@field SaveName string # Its key, by which Lua and other fields name it. Devices and weapons share one set of keys. Takes text of 1 to 64 characters.
---@field Name? string # What players see; by default, made from `SaveName`. Takes text of 1 to 64 characters.
---@field Colour? string # Tints the game's own art for it. Takes a colour such as "#c98f4e"; default "#a0a0a0".
---@field Hits number # The blows that destroy it. Takes a whole number from 1 to 10000.
---@field Radius number # m: it is a circle of this size. Takes a number from 0.1 to 5.
---@field SmallestShare? number # The share of its radius that it shrinks to as it takes them. Takes a number from 0.1 to 1; default 0.6.
---@field BlocksMovement? boolean # It is cover against sappers and vehicles. Takes true or false; default false.
---@field BlocksShots? boolean # It is cover against shots. Takes true or false; default false.
---@field ScrapPerHit? number # Metal for each blow: rounded down, but at least 1 unless it is 0. Takes a number from 0 to 10000; default 0.
---@field PerZone? number # How many are scattered in each scatter zone. Takes a whole number from 0 to 20; default 0.

---@type Prop[]
Props = nil

---Gives that entry of Props, or nil.
---@param saveName string
---@return Prop
function FindProp(saveName) end

---Gives its index in Props, or nil.
---@param saveName string
---@return integer
function IndexOfProp(saveName) end

---@class (exact) Vehicle
---@field SaveName string # Its key, by which Lua and other fields name it. Devices and weapons share one set of keys. Takes text of 1 to 64 characters.
---@field Name? string # What players see; by default, made from `SaveName`. Takes text of 1 to 64 characters.
---@field Colour? string # Tints the game's own art for it. Takes a colour such as "#c98f4e"; default "#a0a0a0".
---@field Description? string # A line of help. Takes text of 0 to 200 characters; default "".
---@field Metal? number # Its hire. Takes a number from 0 to 100000; default 0.
---@field Energy? number # Its hire. Takes a number from 0 to 100000; default 0.
---@field HitPoints number # The damage that destroys it. Takes a number from 1 to 1000000.
---@field Radius number # m: half its length. Takes a number from 0.5 to 4.
---@field SeatHeight number # m. Takes a number from 0 to 5.
---@field MountReach number # m from which a sapper can mount it. Takes a number from 0 to 50.
---@field Spots number # Places for it at each trough or pier. Takes a whole number from 1 to 8.
---@field SpotSpacing number # m between them. Takes a number from 0.5 to 10.
---@field TurnSeconds number # How long it goes backwards before it turns about. Takes a number from 0.02 to 3600.
---@field LandingOffset number # m to the side from which its rider looks for a safe spot. Takes a number from 0 to 10.
---@field LandingRange number # m within which that spot must lie. Takes a number from 0 to 50.
---@field LandingWade number # m: the deepest water that its rider is put down in. Takes a number from 0 to 10.
---@field Travels "land" | "water" # On land it is hired at a trough; on water, at a pier. Takes one of "land", "water".
---@field WalkSpeed? number # With Travels = "land": m/s. Takes a number from 0.1 to 30.
---@field GallopSpeed? number # With Travels = "land": m/s. Takes a number from 0.1 to 30.
---@field ReverseSpeed? number # With Travels = "land": m/s. Takes a number from 0.1 to 30.
---@field Acceleration? number # With Travels = "land": m/s². Takes a number from 0.1 to 100.
---@field Braking? number # With Travels = "land": m/s². Takes a number from 0.1 to 100.
---@field MaxGradient? number # With Travels = "land": The steepest rise that it climbs, in metres a metre. Takes a number from 0 to 100.
---@field Stamina? number # With Travels = "land": When rested. Takes a number from 1 to 10000.
---@field TiringSpeed? number # With Travels = "land": m/s above which it tires. Takes a number from 0.1 to 30.
---@field StaminaDrain? number # With Travels = "land": Stamina lost a second, above `TiringSpeed`. Takes a number from 0 to 1000.
---@field StaminaRecovery? number # With Travels = "land": Stamina regained a second, below `TiringSpeed`. Takes a number from 0 to 1000.
---@field GallopStamina? number # With Travels = "land": A gallop needs more than this. Takes a number from 0 to 10000.
---@field SmashHits? number # With Travels = "land": The blows that running into cover above `TiringSpeed` is worth. Takes a whole number from 0 to 10000.
---@field Hay? number # With Travels = "land": When fed. Takes a number from 0 to 1000.
---@field HayPerMetre? number # With Travels = "land": What it uses. Takes a number from 0 to 1000.
---@field HungryBelow? number # With Travels = "land": With less hay than this, it is hungry. Takes a number from 0 to 1000.
---@field FeedMetal? number # With Travels = "land": The price of feeding it. Takes a number from 0 to 100000; default 0.
---@field FeedEnergy? number # With Travels = "land": The price of feeding it. Takes a number from 0 to 100000; default 0.
---@field WanderDistance? number # With Travels = "land": m that it strays while tied. Takes a number from 0 to 5.
---@field WanderSeconds? number # With Travels = "land": How long one such stroll takes. Takes a number from 0.02 to 3600.
---@field Mass? number # With Travels = "water": kg. Takes a number from 100 to 5000.
---@field Height? number # With Travels = "water": m, of the hull. Takes a number from 0.3 to 2.
---@field Draught? number # With Travels = "water": m of the hull under water. Takes a number from 0.1 to 1.
---@field Stiffness? number # With Travels = "water": N per metre of stretch, of the hull's struts. Takes a number from 50000 to 1000000.
---@field Damping? number # With Travels = "water": N per m/s of stretch rate, of the hull's struts. Takes a number from 100 to 2000.
---@field RowingForce? number # With Travels = "water": N. Takes a number from 0 to 2500.
---@field WindForce? number # With Travels = "water": N. Takes a number from 0 to 500.
---@field WaterDrag? number # With Travels = "water": N per m/s. Takes a number from 100 to 2500.
---@field SwellSeconds? number # With Travels = "water": The least time between two warnings of swell. Takes a number from 0.02 to 3600.

---@type Vehicle[]
Vehicles = nil

---Gives that entry of Vehicles, or nil.
---@param saveName string
---@return Vehicle
function FindVehicle(saveName) end

---Gives its index in Vehicles, or nil.
---@param saveName string
---@return integer
function IndexOfVehicle(saveName) end

---@class (exact) NodeOptions
---@field Name? string # What `strutfall sim` calls it. Takes text of 1 to 64 characters.
---@field Team? "left" | "right" | "neutral" # By default that of the structure that it is joined to, or else neutral. Takes one of "left", "right", "neutral".
---@field Foundation? boolean # Pins it where it is. Takes true or false; default false.
---@field Load? number # kg, on top of its struts' share. Takes a number from 0 to 1000000; default 0.

---Gives a copy that shares nothing with the original.
---@generic T
---@param original T
---@return T
function DeepCopy(original) end

---Runs the function after the files of every mod.
---@param apply fun()
function RegisterApplyMod(apply) end

---Gives a joint that stands at tick 0.
---@param x number
---@param y number
---@param options? NodeOptions
---@return integer
function AddNode(x, y, options) end

---Gives a finished strut between two joints, at its rest length. Its build grace starts at tick 0.
---@param a integer
---@param b integer
---@param material string
---@return integer
function AddStrut(a, b, material) end

---Mounts a device or a weapon on a strut, one to a strut.
---@param strut integer
---@param saveName string
function AddDevice(strut, saveName) end

---Leaves out that side's fort from the map. On a map with victory, give the side a new reactor.
---@param team "left" | "right"
function RemoveFort(team) end

---Gives the map's y at x.
---@param x number
---@return number
function GroundHeight(x) end

---Gives the x at which that side's zone starts, and the x at which it ends.
---@param team "left" | "right"
---@return number, number
function BuildZone(team) end
