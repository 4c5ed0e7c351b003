// The simulation's public API. Only `step` and `restoreWorld` change a world; the rest read it.
export { PROJECTILE_BEHAVIOURS } from './behaviours';
export type { BehaviourField, SimNameOfLuaField } from './behaviours/behaviour';
export { advanceShot } from './combat/advance-shot';
export { launchShot, type PlacedGun } from './combat/shot';
export { deviceCentre, isGunBlockedByOwnFort, placedGunOf, priceOfShot, whyGunIsIdle } from './combat/guns';
export { damageShareTaken } from './combat/impact';
export { predictFlight, predictShot, type ShotPath } from './combat/shot-path';
export { planCommand } from './commands/apply';
export * from './commands/command';
export { nearestJoint } from './commands/strut-ends';
export { isParkingSpotVacant, parkingSpotsOf, hireStationsFor } from './commands/vehicle-commands';
export type { CommandPlan } from './commands/plan';
export { findFortPieceById, latestUnfinishedPiece } from './commands/repair-recycle-undo';
export * from './create-world';
export {
  deviceKindOf,
  deviceOnStrut,
  hasUnlocked,
  isDeviceWorking,
  strutNormal,
  deviceUpVector,
} from './devices/devices';
export {
  addPrices,
  fortBudgetOf,
  ZERO_PRICE,
  shortageOf,
  turbineWindAt,
  type FortBudget,
} from './devices/economy';
export { priceOfRepair } from './devices/repair';
export * from './events';
export { centreOfSapper, isSapperExposed, isInDugout, vehicleKindInRow } from './field/bodies';
export { plantedChargeOf, hostileCharges } from './field/charges';
export { isAtOutpost } from './field/outposts';
export { isCover, propKindOf, radiusOfProp } from './field/props';
export { mirrorX, WorldSurroundings, walkableRange } from './field/world-surroundings';
export * from './forecast';
export { createHeightfield } from './ground/heightfield';
export * from './ground/queries';
export * from './limits';
export * from './map';
export * from './owners';
export * from './rules';
export * from './space/ballistics';
export { strutStopsShots, raycast, type RaycastHit } from './space/raycast';
export * from './state/snapshot';
export * from './state/ids';
export { DEVICE_FALLING, DEVICE_ON_GROUND } from './state/layout';
export { countFortRows, fortRows, fortRowWithId, NO_ROW, positionOfRow } from './state/table';
export { rowsOf, rowsWhere, rowWithId } from './state/table';
export * from './state/world';
export * from './step';
export {
  isJointMassStable,
  isStrutSwitchedOff,
  materialOf,
  maxStrutLengthBetweenJoints,
  priceOfLength,
  stressOf,
  strutBetween,
  strutLine,
  strutsAtJoint,
  topologyOf,
  weighJoint,
} from './structure';
export { findPlayerVehicleOfKind, vehicleRiddenBy, vehicleRowsOfPlayer } from './vehicles/context';
export { halfKeelLengthOf, boatHullSegments } from './vehicles/boat';
export { waterDepthAt, isGroundTooSteep, type Surroundings } from './vehicles/surroundings';
export { teamBestReactorHealth, matchResultOf, type MatchResult } from './victory';
export { Viewpoint } from './viewpoint';
