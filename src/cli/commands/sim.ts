import { Command } from 'commander';
import { formatHash, METRE, POINT } from '../../fixed';
import { formatCount } from '../../match/format-count';
import { createWorld, hashSnapshot, ignoreEvents, materialOf, NO_COMMANDS, rowsOf } from '../../sim';
import { snapshotWorld, serialOfEntityId, step, strutLine, type Rules, type World } from '../../sim';
import { readContentFromOptions, type ContentCliOptions } from '../content-files';
import { jsonOption, mapOption, modOption, MAX_CLI_TICKS, integerParser } from '../options';

export const simSubcommand = new Command('sim')
  .description('run a world with no players and no window')
  .requiredOption('--ticks <n>', 'how many ticks of 1/60 s to run', integerParser(0, MAX_CLI_TICKS))
  .addOption(mapOption())
  .addOption(modOption())
  .addOption(jsonOption())
  .action(async (options: ContentCliOptions & { ticks: number; json?: boolean }) => {
    const { rules } = await readContentFromOptions(options);
    const world = createWorld(rules);
    while (world.tick < options.ticks) step(world, rules, NO_COMMANDS, ignoreEvents);
    const report = describeWorld(world, rules);
    console.log(options.json ? JSON.stringify(report) : summarise(report, rules));
  });

/** What is still standing, in metres and hit points. With no players, all of it came from the scenario. */
function describeWorld(world: World, rules: Rules) {
  const { nodes, struts, devices } = world;
  const nameOf = (node: number) => rules.scenario.nodes[serialOfEntityId(nodes.id[node])].name;
  return {
    tick: world.tick,
    hash: formatHash(hashSnapshot(snapshotWorld(world))),
    nodes: rowsOf(nodes).map((row) => ({
      name: nameOf(row),
      x: nodes.x[row] / METRE,
      y: nodes.y[row] / METRE,
    })),
    struts: rowsOf(struts).map((row) => {
      const { ax, ay, bx, by } = strutLine(world, row);
      return {
        a: nameOf(struts.a[row]),
        b: nameOf(struts.b[row]),
        material: materialOf(world, rules, row).saveName,
        strain: Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay)) / struts.restLength[row] - 1,
        hp: struts.hp[row] / POINT,
      };
    }),
    devices: rowsOf(devices).map((row) => ({
      kind: rules.devices[devices.kind[row]].saveName,
      x: devices.x[row] / METRE,
      y: devices.y[row] / METRE,
      hp: devices.hp[row] / POINT,
    })),
  };
}

function summarise(report: ReturnType<typeof describeWorld>, { scenario }: Rules) {
  const { tick, hash, nodes, struts, devices } = report;
  const [worst] = struts.toSorted((a, b) => Math.abs(b.strain) - Math.abs(a.strain));
  const percent = (share: number) => (share * 100).toFixed(2);
  return [
    `Tick ${tick}, hash ${hash}`,
    `Standing: ${nodes.length} of ${formatCount(scenario.nodes.length, 'node')}, ${struts.length} of ` +
      `${formatCount(scenario.struts.length, 'strut')}, ${devices.length} of ${formatCount(scenario.devices.length, 'device')}`,
    ...(worst
      ? [`Most strain: ${percent(worst.strain)}% in the ${worst.material} from ${worst.a} to ${worst.b}`]
      : []),
  ].join('\n');
}
