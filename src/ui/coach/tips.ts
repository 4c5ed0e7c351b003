import { clamp, TICKS_PER_SECOND } from '../../fixed';
import { ownDevices, ownStruts } from '../../scenes/input/picking';
import {
  budgetOf,
  deviceCentre,
  deviceOf,
  hasUnlocked,
  isInDugout,
  isOwnFortInTheWay,
  issuerOfPlayer,
  Viewpoint,
} from '../../sim';
import { issuerOfId, propOf, rowsOf, whyGunIsIdle, type Device } from '../../sim';
import { headingOfAim, moved, toMetres } from '../../view/space';
import { withArticle } from '../../view/words';
import { click, type Advice, type Hand, type Tip } from './advice';
import { AIMING_TIPS } from './aiming-tips';
import { FIRST_TIP } from './seen';
import { ownGuns, siteForDevice, siteForRoom } from './sites';

const LOW_ENERGY_SHARE = 0.05;

const isPast = ({ world }: Viewpoint, seconds: number) => world.tick > seconds * TICKS_PER_SECOND;

/** Mods may rename or remove any device, so it is found by what it does. `%` in the words is its name. */
function buy(
  viewpoint: Viewpoint,
  hand: Hand,
  isWanted: (device: Device, kind: number) => boolean,
  words: string,
): Advice | false {
  const { world, rules, fort } = viewpoint;
  const kind = rules.devices.findIndex(
    (each, at) => !each.reactor && hasUnlocked(world, fort, each.requires) && isWanted(each, at),
  );
  if (kind < 0) return false;
  const { name, saveName } = rules.devices[kind];
  const mark = hand.device === kind ? siteForDevice(viewpoint, kind) : { region: saveName };
  return {
    words: words.replace(/(a )?%/, (_, article) => (article ? withArticle(name) : name.toLowerCase())),
    mark,
  };
}

function hasBought(viewpoint: Viewpoint, isWanted: (device: Device) => boolean): boolean {
  const { world, rules, player } = viewpoint;
  return ownDevices(viewpoint).some(
    (row) =>
      issuerOfId(world.devices.id[row]) === issuerOfPlayer(player) && isWanted(deviceOf(world, rules, row)),
  );
}

/** Each waits for a quiet moment, in this order. */
export const TIPS: readonly Tip[] = [
  {
    name: FIRST_TIP,
    title: 'Build your fort',
    isPatient: true,
    isBasic: true,
    advise(viewpoint) {
      const { world, player } = viewpoint;
      const hasBuilt = ownStruts(viewpoint).some(
        (row) => issuerOfId(world.struts.id[row]) === issuerOfPlayer(player),
      );
      const words =
        'Drag the middle of a strut outwards to add a room. Guard your glowing reactor, and destroy theirs.';
      return !hasBuilt && { words, mark: siteForRoom(viewpoint) };
    },
  },
  {
    name: 'mine',
    title: 'Earn more',
    isBasic: true,
    advise: (viewpoint, hand) =>
      !hasBought(viewpoint, ({ onOre }) => onOre) &&
      buy(
        viewpoint,
        hand,
        ({ onOre }, kind) => onOre && !!siteForDevice(viewpoint, kind),
        `${click(hand)} the % in the toolbar, and then a patch of ore.`,
      ),
  },
  {
    name: 'shoot',
    title: 'Open fire',
    isBasic: true,
    advise(viewpoint) {
      const { world, rules, fort, facing } = viewpoint;
      const gun = ownGuns(viewpoint).find((row) => !whyGunIsIdle(world, rules, row));
      if (gun === undefined || world.forts.shotCount[fort] > 0) return false;
      const at = toMetres(deviceCentre(world, gun));
      const { minAngle, maxAngle } = deviceOf(world, rules, gun).weapon!;
      return {
        words: 'Drag from a gun towards the enemy, and let go.',
        mark: { at, to: moved(at, headingOfAim(facing, clamp(0, minAngle, maxAngle)), 5) },
      };
    },
  },
  {
    name: 'blocked',
    title: 'No clear shot',
    advise(viewpoint) {
      const { world, rules } = viewpoint;
      const gun = ownGuns(viewpoint).find((row) =>
        isOwnFortInTheWay(world, rules, row, world.devices.elevation[row]),
      );
      const words =
        'Your own fort is in this gun’s way. Aim past it, or drag bracing or a door along the strut in front.';
      return gun !== undefined && { words, mark: { at: toMetres(deviceCentre(world, gun)) } };
    },
  },
  {
    name: 'energy',
    title: 'Out of energy',
    advise: (viewpoint, hand) =>
      viewpoint.world.forts.energy[viewpoint.fort] <
        LOW_ENERGY_SHARE * budgetOf(viewpoint.world, viewpoint.rules, viewpoint.fort).energyCap &&
      buy(
        viewpoint,
        hand,
        ({ windPowered }) => windPowered && viewpoint.rules.map.wind > 0,
        'Building and firing both need it. Stand a % high up, in the open.',
      ),
  },
  {
    name: 'unlock',
    title: 'Bigger guns',
    advise(viewpoint, hand) {
      const { world, rules, fort } = viewpoint;
      const unlocks = (device: Device) =>
        rules.devices.some(
          ({ weapon, requires }) => weapon && requires !== undefined && rules.devices[requires] === device,
        );
      const isWanted = (device: Device) => unlocks(device) && world.forts.metal[fort] >= device.metal;
      return (
        isPast(viewpoint, 45) &&
        !hasBought(viewpoint, unlocks) &&
        buy(
          viewpoint,
          hand,
          isWanted,
          'Light guns will hardly break a fort. Build a % to unlock heavier ones.',
        )
      );
    },
  },
  {
    name: 'full',
    title: 'Your stores are full',
    advise: (viewpoint, hand) =>
      isPast(viewpoint, 30) &&
      viewpoint.world.forts.metal[viewpoint.fort] >=
        budgetOf(viewpoint.world, viewpoint.rules, viewpoint.fort).metalCap &&
      buy(
        viewpoint,
        hand,
        ({ metalCap }) => metalCap > 0,
        'Metal over the limit is lost. Spend it, or build a %.',
      ),
  },
  ...AIMING_TIPS,
  {
    name: 'sapper',
    title: 'Your sapper is idle',
    isBasic: true,
    advise(viewpoint, hand) {
      const { world, rules, player } = viewpoint;
      const hasScrap = rowsOf(world.props).some((row) => propOf(world, rules, row).scrapPerHit > 0);
      const goals = [hasScrap && 'a scrap heap', rules.map.outposts.length > 0 && 'an outpost'].filter(
        Boolean,
      );
      const words = `${click(hand)} its panel, and then ${goals.join(' or ')}. ${goals.length > 1 ? 'Both pay' : 'It pays'}.`;
      const isIdle = isPast(viewpoint, 90) && hand.mode !== 'sapper' && isInDugout(world, rules, player);
      return isIdle && goals.length > 0 && { words, mark: { region: 'sapper' } };
    },
  },
];
