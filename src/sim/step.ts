import { spreadFire } from './combat/fire';
import { flyProjectiles } from './combat/flight';
import { saveJointPositions } from './combat/moving-walls';
import { fireWeapons } from './combat/weapons';
import { applyCommands } from './commands/apply';
import { pruneOpenedStrutRecords } from './commands/firing-lane';
import { collectIncome } from './devices/economy';
import { moveDevices } from './devices/motion';
import { repairPieces } from './devices/repair';
import { clearLostVehicles } from './field/riders';
import { stepField } from './field/step-field';
import type { EventSink, Rules, TickCommands, World } from './model';
import { endExpiredBuildGrace, snapOverloadedStruts } from './structure/failure';
import { solveSprings } from './structure/solver';
import { decideWinner } from './victory';
import { resolveDestroyedPiecesAndShots } from './wreckage';

/** One tick: a pure function of the world, the rules and the commands. */
export function step(world: World, rules: Rules, commands: TickCommands, events: EventSink): void {
  applyCommands(world, rules, commands, events);
  saveJointPositions(world);
  solveSprings(world, rules);
  snapOverloadedStruts(world, rules, events);
  moveDevices(world, rules, events);
  fireWeapons(world, rules, events);
  flyProjectiles(world, rules, events);
  stepField(world, rules, events);
  spreadFire(world, rules, events);
  repairPieces(world, rules);
  resolveDestroyedPiecesAndShots(world, rules, events);
  clearLostVehicles(world, rules, events);
  collectIncome(world, rules);
  world.match.tick[0]++;
  endExpiredBuildGrace(world);
  pruneOpenedStrutRecords(world);
  decideWinner(world, rules);
}
