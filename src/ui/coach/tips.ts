import { clamp, ONE, TICKS_PER_SECOND } from '../../fixed';
import {
  chargePlantedOnOwnFort,
  findOwnUnattendedFire,
  isBuiltByPlayer,
  ownDeviceRows,
  ownGunRows,
  ownStrutRows,
  strutCentre,
} from '../../scenes/input/own-fort';
import {
  fortBudgetOf,
  deviceCentre,
  deviceKindOf,
  hasUnlocked,
  isHitscan,
  isInDugout,
  isGunBlockedByOwnFort,
  propKindOf,
  rowsOf,
  stressOf,
  Viewpoint,
  whyGunIsIdle,
  type Device,
  type Rules,
  type Weapon,
} from '../../sim';
import { aimRadians, polarOffset, pointToMetres } from '../../view/space';
import { withArticle } from '../../view/player-text';
import { clickOrTap, type CoachAdvice, type Tip, type PlayerToolSelection } from './advice';
import { FIRST_TIP_NAME } from './seen';
import { suggestDeviceSite, suggestRoomDrag, unbracedStruts } from './sites';

/** A click sets a gun's direction and power, so only a shot that flies straight lands where the click was. */
type Aiming = 'look' | 'aim-above' | 'lob' | 'guide';

/** The advice for each way of aiming. Each text is shown after the gun's name. */
const AIMING_ADVICE: Record<Aiming, CoachAdvice & { readonly title: string }> = {
  look: {
    title: 'See the enemy',
    text: 'shoots straight. Press {key} to see their fort, and click what you want to hit.',
    key: 'view-enemy',
  },
  'aim-above': {
    title: 'Aim high',
    text: 'fires a shot that drops. Press {key} to see their fort, and aim above what you want to hit.',
    key: 'view-enemy',
  },
  lob: {
    title: 'Find the range',
    text: 'fires harder the further from it you aim. Aim near the gun, see where the shot lands, and correct.',
  },
  guide: {
    title: 'Paint a target',
    text: 'will steer to the painted target, so just aim clear of your own fort.',
  },
};

/** How a gun is aimed. Undefined for a gun whose shells burst in the air, which aims itself. */
function aimingStyle({ projectiles }: Rules, weapon: Weapon): Aiming | undefined {
  const projectile = projectiles[weapon.projectile];
  if (projectile.flight === 'guided') return 'guide';
  if (projectile.fuseRadius > 0) return undefined;
  if (isHitscan(projectile) || projectile.gravity === 0) return 'look';
  return weapon.minSpeed === weapon.maxSpeed ? 'aim-above' : 'lob';
}

/** A tip for each way of aiming, so that the player does not apply one gun's advice to another. */
export const AIMING_TIPS: readonly Tip[] = Object.entries(AIMING_ADVICE).map(
  ([name, { title, text, key }]) => ({
    name,
    title,
    advise({ world, rules }, { mode, guns, isTouch }) {
      if (mode !== 'aiming' || (isTouch && key)) return false;
      const gun = deviceKindOf(world, rules, guns.rows[0]);
      return (
        aimingStyle(rules, gun.weapon!) === name && { text: `The ${gun.name.toLowerCase()} ${text}`, key }
      );
    },
  }),
);

const LOW_ENERGY_SHARE = 0.05;

const isPast = ({ world }: Viewpoint, seconds: number) => world.tick > seconds * TICKS_PER_SECOND;

/** Advice to buy a device, found by what it does, as mods may rename or remove any. `%` stands for its name. */
function adviseBuying(
  view: Viewpoint,
  tools: PlayerToolSelection,
  isWanted: (device: Device, kind: number) => boolean,
  text: string,
) {
  const { world, rules, fort } = view;
  const kind = rules.devices.findIndex(
    (each, at) => !each.reactor && hasUnlocked(world, fort, each.requires) && isWanted(each, at),
  );
  if (kind < 0) return false;
  const { name, saveName } = rules.devices[kind];
  const named = text.replace(/(a )?%/, (_, article) => (article ? withArticle(name) : name.toLowerCase()));
  return { text: named, mark: tools.device === kind ? suggestDeviceSite(view, kind) : { region: saveName } };
}

function hasBought(view: Viewpoint, isWanted: (device: Device) => boolean): boolean {
  const { id, kind } = view.world.devices;
  return ownDeviceRows(view).some(
    (row) => isBuiltByPlayer(view, id[row]) && isWanted(view.rules.devices[kind[row]]),
  );
}

/** The ordinary tips, by priority. One is shown only after a quiet spell with no other. */
export const TIPS: readonly Tip[] = [
  {
    name: FIRST_TIP_NAME,
    title: 'Build your fort',
    staysLonger: true,
    isBasic: true,
    advise(view) {
      const hasBuilt = ownStrutRows(view).some((row) => isBuiltByPlayer(view, view.world.struts.id[row]));
      const text =
        'Drag the middle of a strut outwards to add a room. Guard your glowing reactor, and destroy theirs.';
      return !hasBuilt && { text, mark: suggestRoomDrag(view) };
    },
  },
  {
    name: 'mine',
    title: 'Earn more',
    isBasic: true,
    advise(view, tools) {
      const text = `${clickOrTap(tools)} the % in the toolbar, and then a patch of ore.`;
      const hasMine = hasBought(view, ({ onOre }) => onOre);
      return (
        !hasMine &&
        adviseBuying(view, tools, ({ onOre }, kind) => onOre && !!suggestDeviceSite(view, kind), text)
      );
    },
  },
  {
    name: 'shoot',
    title: 'Open fire',
    isBasic: true,
    advise(view) {
      const { world, rules, fort, facing } = view;
      const gun = ownGunRows(view).find((row) => !whyGunIsIdle(world, rules, row));
      if (gun === undefined || world.forts.shotCount[fort] > 0) return false;
      const at = pointToMetres(deviceCentre(world, gun));
      const { minAngle, maxAngle } = deviceKindOf(world, rules, gun).weapon!;
      return {
        text: 'Drag from a gun towards the enemy, and let go.',
        mark: { at, to: polarOffset(at, aimRadians(facing, clamp(0, minAngle, maxAngle)), 5) },
      };
    },
  },
  {
    name: 'blocked',
    title: 'No clear shot',
    advise(view) {
      const { world, rules } = view;
      const gun = ownGunRows(view).find((row) =>
        isGunBlockedByOwnFort(world, rules, row, world.devices.elevation[row]),
      );
      const text =
        'Your own fort is in this gun’s way. Aim past it, or drag bracing or a door along the strut in front.';
      return gun !== undefined && { text, mark: { at: pointToMetres(deviceCentre(world, gun)) } };
    },
  },
  {
    name: 'energy',
    title: 'Out of energy',
    advise(view, tools) {
      const { world, rules, fort } = view;
      const isLow = world.forts.energy[fort] < LOW_ENERGY_SHARE * fortBudgetOf(world, rules, fort).energyCap;
      const text = 'Building and firing both need it. Stand a % high up, in the open.';
      return isLow && adviseBuying(view, tools, ({ windPowered }) => windPowered && rules.map.wind > 0, text);
    },
  },
  {
    name: 'unlock',
    title: 'Bigger guns',
    advise(view, tools) {
      const { world, rules, fort } = view;
      const unlocks = (device: Device) =>
        rules.devices.some(
          ({ weapon, requires }) => weapon && requires !== undefined && rules.devices[requires] === device,
        );
      const isWanted = (device: Device) => unlocks(device) && world.forts.metal[fort] >= device.metal;
      const text = 'Light guns will hardly break a fort. Build a % to unlock heavier ones.';
      return isPast(view, 45) && !hasBought(view, unlocks) && adviseBuying(view, tools, isWanted, text);
    },
  },
  {
    name: 'full',
    title: 'Your stores are full',
    advise(view, tools) {
      const { world, rules, fort } = view;
      const isFull = isPast(view, 30) && world.forts.metal[fort] >= fortBudgetOf(world, rules, fort).metalCap;
      const text = 'Metal over the limit is lost. Spend it, or build a %.';
      return isFull && adviseBuying(view, tools, ({ metalCap }) => metalCap > 0, text);
    },
  },
  ...AIMING_TIPS,
  {
    name: 'sapper',
    title: 'Your sapper is idle',
    isBasic: true,
    advise(view, tools) {
      const { world, rules, player } = view;
      const hasScrap = rowsOf(world.props).some((row) => propKindOf(world, rules, row).scrapPerHit > 0);
      const hasOutposts = rules.map.outposts.length > 0;
      const goals = [hasScrap && 'a scrap heap', hasOutposts && 'an outpost'].filter(Boolean);
      const text = `${clickOrTap(tools)} its panel, and then ${goals.join(' or ')}. ${goals.length > 1 ? 'Both pay' : 'It pays'}.`;
      const isIdle = isPast(view, 90) && tools.mode !== 'sapper' && isInDugout(world, rules, player);
      return isIdle && goals.length > 0 && { text, mark: { region: 'sapper' } };
    },
  },
];

const HIGH_STRESS = 0.7 * ONE;

const repairGesture = ({ isTouch }: PlayerToolSelection) => (isTouch ? 'With Repair on, tap' : 'Right-click');

function adviceAtStrut(view: Viewpoint, strut: number | undefined, text: string): CoachAdvice | false {
  return strut !== undefined && { text, mark: { at: strutCentre(view, strut) } };
}

/** The tips that interrupt any other, the most urgent first. */
export const URGENT_TIPS: readonly Tip[] = [
  {
    name: 'charge',
    title: 'A charge!',
    advise(view, tools) {
      const charge = chargePlantedOnOwnFort(view);
      const text = `${repairGesture(tools)} a strut on that foundation to defuse it.`;
      return charge && !charge.isBeingDefused && { text, mark: { at: pointToMetres(charge) } };
    },
  },
  {
    name: 'fire',
    title: 'Fire spreads',
    advise(view, tools) {
      const text = `${repairGesture(tools)} a burning strut to put it out, or drag over several.`;
      return adviceAtStrut(view, findOwnUnattendedFire(view), text);
    },
  },
  {
    name: 'triangle',
    title: 'Make it a triangle',
    advise: (view) =>
      adviceAtStrut(
        view,
        unbracedStruts(view).find((row) => isBuiltByPlayer(view, view.world.struts.id[row])),
        'This strut is held only while its timer runs. Drag from its end to another joint, or to the ground.',
      ),
  },
  {
    name: 'stress',
    title: 'Overloaded',
    advise: (view) =>
      adviceAtStrut(
        view,
        ownStrutRows(view).find((row) => Math.abs(stressOf(view.world, view.rules, row)) > HIGH_STRESS),
        'This strut is about to snap. Widen the base, or share its load with another.',
      ),
  },
];
