import { LEFT_TEAM, opposingTeam, type Team } from '../../sim';
import { TEAM_LABELS } from '../../view/palette';
import { nameOfKey } from './key-names';
import { settings } from '../settings';

export const TOOL_MODES = ['building', 'placing', 'aiming', 'sapper', 'repairing', 'recycling'] as const;
export type ToolMode = (typeof TOOL_MODES)[number];
/** The modes that can be picked directly. `placing` follows from picking a device. */
export type SelectableToolMode = Exclude<ToolMode, 'placing'>;

/** A binding that cannot be changed. `triggers` are mouse buttons (perhaps with `Shift+`), the wheel or Escape. */
const fixed = <Name extends string>(action: Name, triggers: string, gesture: string, meaning: string) => ({
  action,
  triggers: triggers.split(' '),
  gesture,
  meaning,
});

/** A rebindable key. `defaultKey` is a `KeyboardEvent.code`. Keys of one `meaning` share a line of help. */
const key = <Name extends string>(action: Name, defaultKey: string, name: string, meaning = name) => ({
  action,
  defaultKey,
  name,
  meaning,
});

const MATERIAL_BINDINGS = ([1, 2, 3, 4, 5, 6, 7, 8, 9] as const).map((n) =>
  key(`material-${n}`, `Digit${n}`, `Material ${n}`, 'Pick a material'),
);
/** The action that picks each material, by the material's index. Only the first nine have one. */
export const MATERIAL_ACTIONS = MATERIAL_BINDINGS.map(({ action }) => action);
const BACK = fixed('cancel', 'right Escape', 'Right-click, Esc', 'Back to building');
const STEER = 'Select the sapper, and steer it';

/** A match's controls, by mode. The last three groups always apply. A mode uses each trigger once. */
const BINDINGS = {
  building: [
    fixed(
      'grab',
      'left',
      'Drag',
      'From a joint or the ground: a strut. From the middle of a strut: a box, or along it: a new material. From a gun: aim, and release to fire',
    ),
    fixed('repair', 'right', 'Right-click or drag', 'Repair, put out fire, defuse a charge'),
    fixed('recycle', 'Shift+left', 'Shift-click', 'Recycle for part of the metal'),
    fixed('menu', 'Escape', 'Esc', 'This menu'),
  ],
  placing: [fixed('place', 'left', 'Click', 'Place the device'), BACK],
  aiming: [fixed('shoot', 'left', 'Click', 'Fire. For a mortar, further from the gun is more power'), BACK],
  sapper: [
    fixed('send', 'left', 'Click', 'Send it there; to a rock or a scrap heap, to dig'),
    key('gallop', 'Shift', 'Gallop', 'Hold to gallop'),
    BACK,
  ],
  repairing: [fixed('repair', 'left', 'Tap or drag', 'Repair, put out fire, defuse a charge'), BACK],
  recycling: [fixed('recycle', 'left', 'Tap', 'Recycle for part of the metal'), BACK],
  general: [
    ...MATERIAL_BINDINGS,
    key('undo', 'KeyZ', 'Undo', 'Undo the last unfinished piece'),
    key('next-gun', 'KeyQ', 'Next gun', 'Select the next gun'),
    key(
      'group',
      'KeyG',
      'Group guns',
      'Group all guns of that kind; Shift-click or hold their icons for any mix',
    ),
    key('fire-again', 'Space', 'Fire again', 'Fire the selected guns at their last aim'),
    key('keep-firing', 'KeyK', 'Keep firing', 'Keep them firing, or stop'),
    key('restart', 'KeyR', 'Restart', 'Restart offline; offer a rematch online'),
    key('mute', 'KeyN', 'Mute', 'Mute, or bring the sound back'),
  ],
  field: [
    key('select-sapper', 'KeyS', 'Select the sapper', 'Select the sapper, and follow it'),
    key('steer-left', 'KeyA', 'Steer left', STEER),
    key('steer-right', 'KeyD', 'Steer right', STEER),
    key('act', 'KeyE', 'Act', 'Dig, hire, get on or off, feed, or plant a charge'),
  ],
  view: [
    key('pan-left', 'ArrowLeft', 'Pan left', 'Pan'),
    key('pan-right', 'ArrowRight', 'Pan right', 'Pan'),
    key('pan-up', 'ArrowUp', 'Pan up', 'Pan'),
    key('pan-down', 'ArrowDown', 'Pan down', 'Pan'),
    fixed('drag-view', 'middle', 'Middle-drag', 'Pan, as do two fingers and the edge of the screen'),
    fixed('zoom', 'wheel', 'Wheel, pinch', 'Zoom on the cursor'),
    key('view-home', 'KeyH', 'Your fort', 'Back to your fort'),
    key('view-enemy', 'KeyV', 'Their fort'),
    key('view-all', 'KeyM', 'The whole field'),
    key('view-alarm', 'KeyJ', 'Jump to the alert'),
  ],
};

type Group = keyof typeof BINDINGS;
type Binding = (typeof BINDINGS)[Group][number];
export type InputAction = Binding['action'];
export type KeyAction = (typeof KEY_BINDINGS)[number]['action'];

const ALL = Object.values<Binding[]>(BINDINGS).flat();
export const KEY_BINDINGS = ALL.filter((binding) => 'defaultKey' in binding);
const DEFAULT_KEYS = new Map(KEY_BINDINGS.map(({ action, defaultKey }) => [action, defaultKey]));

export function boundKeyCode(action: KeyAction): string {
  return settings.keys[action] ?? DEFAULT_KEYS.get(action)!;
}

/** What to call an action's key on the screen: as the player has bound it, and as their keyboard prints it. */
export function keyLabel(action: KeyAction): string {
  return nameOfKey(boundKeyCode(action));
}

export function describeInputAction(action: InputAction): string {
  return ALL.find((binding) => binding.action === action)!.meaning;
}

export function bindingsInMode(mode: ToolMode) {
  return [...BINDINGS[mode], ...BINDINGS.general, ...BINDINGS.field, ...BINDINGS.view].map((binding) =>
    'triggers' in binding ? binding : { action: binding.action, triggers: [boundKeyCode(binding.action)] },
  );
}

export function actionForTrigger(mode: ToolMode, trigger: string): InputAction | undefined {
  return bindingsInMode(mode).find(({ triggers }) => triggers.includes(trigger))?.action;
}

/** Whether a spectator may use an action. Spectators are shown no alarms. */
export function isSpectatorAction(action: InputAction): boolean {
  if (action === 'view-alarm') return false;
  return action === 'menu' || action === 'mute' || BINDINGS.view.some((binding) => binding.action === action);
}

/** The sections of the help. The two modes that only the touch bar offers need none. */
const TITLES: [Group, string][] = [
  ['building', 'Building'],
  ['placing', 'Placing a device'],
  ['aiming', 'Aiming, after a click on a gun'],
  ['general', 'At any time'],
  ['field', 'The sapper'],
  ['sapper', 'With the sapper selected'],
  ['view', 'Looking around'],
];

/** The help's list of controls. A spectator has no fort, and sees the match from `team`'s position. */
export function describeBindings(isWatching: boolean, team: Team = LEFT_TEAM) {
  const spectatorMeanings: Partial<Record<InputAction, string>> = {
    'view-home': `${TEAM_LABELS[team]}’s fort`,
    'view-enemy': `${TEAM_LABELS[opposingTeam(team)]}’s fort`,
  };
  return TITLES.map(([group, title]) => {
    const gestures = new Map<string, string[]>();
    for (const binding of BINDINGS[group]) {
      if (isWatching && !isSpectatorAction(binding.action)) continue;
      const gesture = 'gesture' in binding ? binding.gesture : keyLabel(binding.action);
      const meaning = (isWatching && spectatorMeanings[binding.action]) || binding.meaning;
      gestures.set(meaning, [...(gestures.get(meaning) ?? []), gesture]);
    }
    return {
      title: isWatching && group === 'building' ? 'Watching' : title,
      rows: [...gestures].map(([meaning, all]) => ({ gesture: all.join(' '), meaning })),
    };
  }).filter(({ rows }) => rows.length > 0);
}
