import { METRE } from '../../fixed';
import type { Match } from '../../match/match';
import { deviceOf, latestUnfinished, planCommand } from '../../sim';
import type { Command, DeviceIndex, Id, MaterialIndex, Plan, SimEvent } from '../../sim';
import type { CameraRig } from '../../view/camera-rig';
import { distance, toPoint, type Vec } from '../../view/space';
import { describeRefusal } from '../../view/words';
import { Lookout } from './alarm';
import type { Action, Mode } from './bindings';
import { shotFor } from './camera-moves';
import { draftDrag, draftMount, type Grip } from './drafting';
import { GunCrew } from './gun-crew';
import { gapToDevice, idOf, pieceAt, targetAt, type Cursor } from './picking';
import { piecesSwept } from './sweep';

/** A press that moves less than this is a click. */
const CLICK_PX = 7;
const COMPLAINT_MS = 1800;

export type Drag = { readonly from: Vec; hasMoved: boolean } & (
  | { readonly kind: 'build'; readonly grip: Grip }
  /** `isSelecting` if it began on the gun, where a click only selects. */
  | { readonly kind: 'aim'; readonly isSelecting: boolean }
  | { readonly kind: 'sweep'; readonly swept: Set<Id> }
  | { readonly kind: 'view' }
);

/** What the player is doing with the mouse and keys, and the commands that come of it. */
export class Controller {
  material: MaterialIndex = 0;
  /** The device being placed. */
  device: DeviceIndex | undefined;
  readonly crew: GunCrew;
  readonly lookout: Lookout;
  /** In CSS pixels; undefined outside the window. */
  pointer: Vec | undefined;
  isShiftDown = false;
  /** How often the toolbar's page has been turned, when mods give it more than one. */
  toolPageTurns = 0;
  drag: Drag | undefined;
  private isAiming = false;
  private complaint = { words: '', untilMs: 0 };

  constructor(
    readonly match: Match,
    private readonly rig: CameraRig,
    private readonly page: { openMenu(): void; restart(): void },
  ) {
    this.crew = new GunCrew(match);
    this.lookout = new Lookout(match);
  }

  get mode(): Mode {
    if (this.device !== undefined) return 'placing';
    return this.isAiming && this.crew.rows.length > 0 ? 'aiming' : 'building';
  }

  get cursor(): Cursor | undefined {
    return this.pointer && this.cursorAt(this.pointer);
  }

  /** The latest refusal, for a moment. */
  get complaintWords(): string | undefined {
    return performance.now() < this.complaint.untilMs ? this.complaint.words : undefined;
  }

  /** The command that releasing or clicking would give, if it builds or removes something. */
  get draft(): Command | undefined {
    const { match, cursor, drag, device } = this;
    if (!cursor) return undefined;
    if (device !== undefined) return draftMount(match, cursor, device);
    if (drag)
      return drag.kind === 'build' && drag.hasMoved
        ? draftDrag(match, drag.grip, cursor, this.material)
        : undefined;
    const piece = this.isShiftDown && this.mode === 'building' ? pieceAt(match, cursor) : undefined;
    return piece && { kind: 'recycle', piece: idOf(match, piece) };
  }

  pickMaterial(material: MaterialIndex): void {
    if (!this.match.rules.materials[material]) return;
    this.material = material;
    // A strut that is being dragged just changes its material.
    if (this.mode !== 'building') this.cancel();
  }

  pickDevice(device: DeviceIndex): void {
    const wasPicked = this.device === device;
    this.cancel();
    if (!wasPicked) this.device = device;
  }

  /** Starts aiming, after `choose` has changed the selection. */
  pickGuns(choose: (crew: GunCrew) => void): void {
    this.cancel();
    choose(this.crew);
    this.isAiming = true;
  }

  cancel(): void {
    this.device = this.drag = undefined;
    this.isAiming = false;
  }

  /** Call once for each event that is shown. */
  note(event: SimEvent): void {
    this.lookout.note(event);
    if (event.kind === 'refused' && event.team === this.match.side)
      this.complain(describeRefusal(this.match, event));
  }

  private complain(words: string): void {
    this.complaint = { words, untilMs: performance.now() + COMPLAINT_MS };
  }

  plan(command: Command): Plan {
    return planCommand(this.match.world, this.match.rules, this.match.side, command);
  }

  /** A key has gone down, or a button at `pointer`. */
  perform(action: Action): void {
    const { match, rig, crew } = this;
    const shot = shotFor(action, rig, match, this.lookout.alarm);
    if (shot) return rig.glideTo(shot);
    switch (action) {
      case 'cancel':
        return this.cancel();
      case 'menu':
        return this.drag ? this.cancel() : this.page.openMenu();
      case 'restart':
        this.cancel();
        return this.page.restart();
      case 'undo':
        return this.undo();
      case 'fire-again':
        return this.orderGuns(crew.fireAgain());
      case 'keep-firing':
        return this.orderGuns(crew.toggleKeepFiring());
      case 'next-gun':
        return this.pickGuns(() => crew.selectNext());
      case 'group':
        return this.pickGuns(() => crew.selectKind());
      case 'view-alarm':
        return;
      default:
        if (this.pointer) this.press(action, this.pointer);
    }
  }

  moveTo(pointer: Vec): void {
    const { drag, pointer: last = pointer } = this;
    this.pointer = pointer;
    if (!drag) return;
    drag.hasMoved ||= distance(drag.from, pointer) > CLICK_PX;
    if (drag.kind === 'view') this.rig.pan(last.x - pointer.x, last.y - pointer.y);
    if (drag.kind === 'sweep' && drag.hasMoved) this.sweep(last, pointer, drag.swept);
  }

  /** The button that began the drag has come up. */
  release(): void {
    const { drag, cursor, draft } = this;
    this.drag = undefined;
    if (!drag || !cursor) return;
    if (drag.kind === 'build' && drag.hasMoved) {
      if (draft) this.order(draft);
      else this.complain(describeRefusal(this.match, { refusal: 'gone' }));
    } else if (drag.kind === 'aim' && !this.isOnGrabbedGun(drag, cursor)) {
      this.orderGuns(this.crew.fireAt(cursor));
      this.isAiming = false;
    } else if (drag.kind === 'sweep' && !drag.hasMoved) {
      const piece = pieceAt(this.match, cursor);
      if (piece) this.order({ kind: 'repair', piece: idOf(this.match, piece) });
    }
  }

  private press(action: Action, pointer: Vec): void {
    const { match, draft } = this;
    const cursor = this.cursorAt(pointer);
    const start = { from: pointer, hasMoved: false };
    const piece = pieceAt(match, cursor);
    const isGun = piece?.kind === 'device' && deviceOf(match.world, match.rules, piece.row).weapon;
    const gun = isGun ? idOf(match, piece) : undefined;
    const target = targetAt(match, cursor);

    if (action === 'drag-view') {
      this.drag = { ...start, kind: 'view' };
    } else if (action === 'repair') {
      this.drag = { ...start, kind: 'sweep', swept: new Set() };
    } else if (action === 'place' || action === 'recycle') {
      if (draft && this.order(draft)) this.device = undefined;
    } else if (action === 'shoot' || (gun && target?.kind === 'device')) {
      if (gun) this.pickGuns((crew) => crew.lead(gun));
      this.drag = { ...start, kind: 'aim', isSelecting: gun !== undefined };
    } else if (target?.kind === 'ground') {
      this.drag = { ...start, kind: 'build', grip: { kind: 'ground', at: toPoint(target.at) } };
    } else if (target && target.kind !== 'device') {
      this.drag = {
        ...start,
        kind: 'build',
        grip: { kind: target.kind, id: idOf(match, target), at: cursor },
      };
    }
  }

  /** Letting go there only selects the gun, which is also the way to back out of a shot. */
  private isOnGrabbedGun({ isSelecting, hasMoved }: Drag & { kind: 'aim' }, cursor: Cursor): boolean {
    const [gun] = this.crew.rows;
    return isSelecting && (!hasMoved || (gun !== undefined && gapToDevice(this.match, cursor, gun) <= 0));
  }

  private sweep(from: Vec, to: Vec, swept: Set<Id>): void {
    for (const piece of piecesSwept(this.match, this.rig.toWorld(from), this.rig.toWorld(to))) {
      if (swept.has(piece) || this.plan({ kind: 'repair', piece }).refusal) continue;
      swept.add(piece);
      this.match.order({ kind: 'repair', piece });
    }
  }

  private undo(): void {
    const piece = latestUnfinished(this.match.world, this.match.rules, this.match.side);
    if (piece === undefined) this.complain('Nothing is under construction');
    else this.order({ kind: 'undo', piece });
  }

  /** Sends a command unless it would be refused, and says whether it did. */
  private order(command: Command): boolean {
    const plan = this.plan(command);
    if (plan.refusal) this.complain(describeRefusal(this.match, plan));
    else this.match.order(command);
    return !plan.refusal;
  }

  /** Sent unjudged, since a shot depends on the aim just before it. The simulation reports any refusal. */
  private orderGuns(commands: readonly Command[]): void {
    if (commands.length === 0) this.complain('Select a gun first');
    for (const command of commands) this.match.order(command);
  }

  private cursorAt(pointer: Vec): Cursor {
    return { ...toPoint(this.rig.toWorld(pointer)), pixel: METRE / this.rig.pixelsPerMetre };
  }
}
