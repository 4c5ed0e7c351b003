export type Mode = 'building' | 'placing' | 'aiming';

export type Action =
  | 'grab'
  | 'recycle'
  | 'repair'
  | 'place'
  | 'shoot'
  | 'cancel'
  | 'menu'
  | 'pick-material'
  | 'undo'
  | 'fire-again'
  | 'keep-firing'
  | 'next-gun'
  | 'group'
  | 'pan'
  | 'drag-view'
  | 'zoom'
  | 'view-home'
  | 'view-enemy'
  | 'view-all'
  | 'view-alarm'
  | 'restart';

interface Binding {
  readonly action: Action;
  /** A mouse button, with `Shift+` if need be; the wheel; or a key's position (`KeyboardEvent.code`). */
  readonly triggers: readonly string[];
  readonly gesture: string;
  readonly meaning: string;
}

const bind = (action: Action, triggers: string, gesture: string, meaning: string): Binding => ({
  action,
  triggers: triggers.split(' '),
  gesture,
  meaning,
});

const DIGITS = 'Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9';

/** Every gesture of a match. A trigger stands once in a mode and the two groups that always hold. */
export const BINDINGS = {
  building: [
    bind(
      'grab',
      'left',
      'Drag',
      'From a joint or the ground: a strut. From the middle of a strut: a box, or along it: a new material. From a gun: aim, and release to fire',
    ),
    bind('repair', 'right', 'Right-click or drag', 'Repair, and put out fire'),
    bind('recycle', 'Shift+left', 'Shift-click', 'Recycle for part of the metal'),
    bind('menu', 'Escape', 'Esc', 'This menu'),
  ],
  placing: [
    bind('place', 'left', 'Click', 'Place the device'),
    bind('cancel', 'right Escape', 'Right-click, Esc', 'Back to building'),
  ],
  aiming: [
    bind('shoot', 'left', 'Click', 'Fire. For a mortar, further from the gun is more power'),
    bind('cancel', 'right Escape', 'Right-click, Esc', 'Back to building'),
  ],
  orders: [
    bind('pick-material', DIGITS, '1, 2, 3…', 'Pick a material'),
    bind('undo', 'KeyZ', 'Z', 'Undo the last unfinished piece'),
    bind('next-gun', 'KeyQ', 'Q', 'Select the next gun'),
    bind('group', 'KeyG', 'G', 'Group all guns of that kind; Shift-click their icons for any mix'),
    bind('fire-again', 'Space', 'Space', 'Fire the selected guns at their last aim'),
    bind('keep-firing', 'KeyK', 'K', 'Keep them firing, or stop'),
    bind('restart', 'KeyR', 'R', 'Restart offline; offer a rematch online'),
  ],
  view: [
    bind('pan', 'ArrowLeft ArrowRight ArrowUp ArrowDown', 'Arrows, screen edge', 'Pan'),
    bind('drag-view', 'middle', 'Middle-drag', 'Pan'),
    bind('zoom', 'wheel', 'Wheel', 'Zoom on the cursor'),
    bind('view-home', 'KeyH', 'H', 'Your fort'),
    bind('view-enemy', 'KeyV', 'V', 'Their fort'),
    bind('view-all', 'KeyM', 'M', 'The whole field'),
    bind('view-alarm', 'KeyJ', 'J', 'Jump to the alert'),
  ],
} as const;

export function bindingsIn(mode: Mode): Binding[] {
  return [...BINDINGS[mode], ...BINDINGS.orders, ...BINDINGS.view];
}

export function actionFor(mode: Mode, trigger: string): Action | undefined {
  return bindingsIn(mode).find(({ triggers }) => triggers.includes(trigger))?.action;
}

const TITLES: Record<keyof typeof BINDINGS, string> = {
  building: 'Building',
  placing: 'Placing a device',
  aiming: 'Aiming, after a click on a gun',
  orders: 'At any time',
  view: 'Looking around',
};

export function describeBindings(): { title: string; rows: readonly Binding[] }[] {
  return Object.entries(BINDINGS).map(([group, rows]) => ({
    title: TITLES[group as keyof typeof BINDINGS],
    rows,
  }));
}
