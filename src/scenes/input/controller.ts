import { METRE } from '../../fixed';
import type { Match } from '../../match/match';
import { deviceKindOf, type Command, type DeviceKindIndex, type Id, type MaterialKindIndex } from '../../sim';
import type { CameraRig } from '../../view/camera-rig';
import { rectContains, distance, rowPositionInMetres, toSimPoint, type Vec } from '../../view/space';
import { AlertTracker } from './alerts';
import { MATERIAL_ACTIONS, type InputAction, type ToolMode, type SelectableToolMode } from './bindings';
import { cameraTargetForAction, followSapper } from './camera-moves';
import { commandForDrag, commandToPlaceDevice, type DragOrigin } from './build-commands';
import { GunSelection } from './gun-selection';
import { toggleMute } from '../settings';
import { CommandSender, whyCommandsBlocked } from './command-sender';
import {
  distanceToDevice,
  idOfPickTarget,
  isOnOwnSapper,
  ownPieceAt,
  piecesAlongCursorPath,
  repairTargetAt,
  dragStartTargetAt,
} from './picking';
import type { WorldCursor } from './picking';

/** A press that moves less than this is a click. */
const CLICK_PX = 7;

/** What a drag is doing. */
type DragPurpose =
  | { readonly kind: 'build'; readonly grip: DragOrigin }
  /** `isSelecting` if the drag began on the gun, where a click only selects. */
  | { readonly kind: 'aim'; readonly isSelecting: boolean }
  | { readonly kind: 'sweep'; readonly swept: Set<Id> }
  | { readonly kind: 'view' }
  | { readonly kind: 'hud'; readonly move: (pointer: Vec) => void };

/** Holds the player's tool, selection and drag, and turns their input actions into commands. */
export class InputController {
  material: MaterialKindIndex = 0;
  /** The device being placed. */
  device: DeviceKindIndex | undefined;
  readonly guns: GunSelection;
  readonly alerts: AlertTracker;
  readonly sender: CommandSender;
  /** The pointer's position in CSS pixels. Undefined outside the window, and while no finger is down. */
  pointer: Vec | undefined;
  isShiftDown = false;
  /** Whether the player last used a finger or a pen, and so may have no keys and no right button. */
  isTouch = false;
  /** How often the toolbar's page has been turned, when mods give it more than one. */
  toolPageTurns = 0;
  drag: (DragPurpose & { readonly from: Vec; hasMoved: boolean }) | undefined;
  private picked: SelectableToolMode = 'building';

  constructor(
    readonly match: Match,
    readonly rig: CameraRig,
    private readonly page: { openMenu(): void; restart(): void },
  ) {
    this.guns = new GunSelection(match);
    this.alerts = new AlertTracker(match);
    this.sender = new CommandSender(match);
  }

  get mode(): ToolMode {
    if (this.device !== undefined) return 'placing';
    return this.picked === 'aiming' && this.guns.rows.length === 0 ? 'building' : this.picked;
  }

  get cursor(): WorldCursor | undefined {
    const { pointer, rig } = this;
    return pointer && { ...toSimPoint(rig.toWorld(pointer)), pixel: METRE / rig.pixelsPerMetre };
  }

  /** The command that releasing or clicking would give, if it builds or removes something. */
  get draft(): Command | undefined {
    const { match, cursor, drag, device, mode } = this;
    if (!cursor) return undefined;
    if (device !== undefined) return commandToPlaceDevice(match, cursor, device);
    if (drag)
      return drag.kind === 'build' && drag.hasMoved
        ? commandForDrag(match, drag.grip, cursor, this.material)
        : undefined;
    const isRecycling = mode === 'recycling' || (this.isShiftDown && mode === 'building');
    const piece = isRecycling ? ownPieceAt(match, cursor) : undefined;
    return piece && { kind: 'recycle', piece: idOfPickTarget(match, piece) };
  }

  pickMaterial(material: MaterialKindIndex): void {
    if (!this.match.rules.materials[material]) return;
    this.material = material;
    // A strut that is being dragged just changes its material.
    if (this.mode !== 'building') this.cancel();
  }

  pickDevice(device: DeviceKindIndex): void {
    const wasPicked = this.device === device;
    this.cancel();
    if (!wasPicked) this.device = device;
  }

  pickSapper(): void {
    this.pickMode('sapper');
    followSapper(this.rig, this.match);
  }

  pickMode(mode: SelectableToolMode): void {
    this.device = this.drag = undefined;
    this.picked = mode;
    this.rig.stopFollowing();
  }

  cancel(): void {
    this.pickMode('building');
  }

  /** Carries out the action of a key, or of a button that was pressed at `pointer`. */
  perform(action: InputAction): void {
    // The player acts on what they see, and in the middle of a rollback the world is older than that.
    this.match.session.finishRollback?.();
    const { match, rig, guns, sender, cursor } = this;
    const shot = cameraTargetForAction(action, rig, match, this.alerts.alarm);
    if (shot) {
      // A player who jumps back to the fort means to work on it, so the sapper is deselected.
      if (this.mode === 'sapper' && (action === 'view-home' || action === 'view-alarm')) this.cancel();
      return rig.glideTo(shot);
    }
    const material = MATERIAL_ACTIONS.findIndex((each) => each === action);
    if (material >= 0) return this.pickMaterial(material);
    switch (action) {
      case 'cancel':
        return this.cancel();
      case 'menu':
        return this.drag ? this.cancel() : this.page.openMenu();
      case 'restart':
        this.cancel();
        return this.page.restart();
      case 'mute':
        return toggleMute();
      case 'undo':
        return sender.undo();
      case 'fire-again':
        return sender.sendToGuns(guns.fireAgain());
      case 'keep-firing':
        return sender.sendToGuns(guns.toggleKeepFiring());
      case 'next-gun':
        this.pickMode('aiming');
        return guns.selectNext();
      case 'group':
        this.pickMode('aiming');
        return guns.selectKind();
      case 'select-sapper':
        return this.pickSapper();
      case 'steer-left':
      case 'steer-right': {
        // The camera stays where the player has put it, for as long as it shows the sapper.
        const isInView = rectContains(rig.view, rowPositionInMetres(match.world.sappers, match.player));
        if (!this.drag && (this.mode !== 'sapper' || !isInView)) this.pickSapper();
        return;
      }
      case 'act':
        return sender.act();
      default:
        if (cursor) this.pressAt(cursor, action);
    }
  }

  startDrag(purpose: DragPurpose): void {
    if (this.pointer) this.drag = { ...purpose, from: this.pointer, hasMoved: false };
  }

  moveTo(pointer: Vec): void {
    const { match, rig, sender, drag, pointer: last = pointer } = this;
    this.pointer = pointer;
    if (!drag) return;
    drag.hasMoved ||= distance(drag.from, pointer) > CLICK_PX;
    if (drag.kind === 'view') rig.pan(last.x - pointer.x, last.y - pointer.y);
    if (drag.kind === 'hud') drag.move(pointer);
    if (drag.kind !== 'sweep' || !drag.hasMoved || whyCommandsBlocked(match)) return;
    for (const piece of piecesAlongCursorPath(match, rig.toWorld(last), rig.toWorld(pointer))) {
      if (drag.swept.has(piece) || sender.plan({ kind: 'repair', piece }).refusal) continue;
      drag.swept.add(piece);
      sender.send({ kind: 'repair', piece });
    }
  }

  /** Ends the drag, when the button that began it comes up. */
  release(): void {
    this.match.session.finishRollback?.();
    const { match, sender, guns, drag, cursor, draft } = this;
    this.drag = undefined;
    if (!drag || !cursor) return;
    if (drag.kind === 'build' && drag.hasMoved) {
      if (draft) sender.send(draft);
      else sender.refuse({ refusal: 'gone' });
    } else if (drag.kind === 'build') {
      // The sapper stands on ground and in front of struts, so a click there selects it and a drag builds.
      if (isOnOwnSapper(match, cursor)) this.pickSapper();
    } else if (drag.kind === 'aim') {
      // Releasing on the grabbed gun only selects it, which is also the way to back out of a shot.
      const [gun] = guns.rows;
      const isOnGun = !drag.hasMoved || (gun !== undefined && distanceToDevice(match, cursor, gun) <= 0);
      if (drag.isSelecting && isOnGun) return;
      sender.sendToGuns(guns.fireAt(cursor));
      this.cancel();
    } else if (drag.kind === 'sweep' && !drag.hasMoved) {
      const piece = repairTargetAt(match, cursor);
      if (piece !== undefined) sender.send({ kind: 'repair', piece });
    }
  }

  private pressAt(cursor: WorldCursor, action: InputAction): void {
    const { draft, sender } = this;
    if (action === 'drag-view') this.startDrag({ kind: 'view' });
    else if (action === 'repair') this.startDrag({ kind: 'sweep', swept: new Set() });
    else if (action === 'send') sender.send({ kind: 'send', x: cursor.x });
    else if (action === 'grab') this.grab(cursor);
    else if (action === 'shoot') this.startDrag({ kind: 'aim', isSelecting: this.selectGunAt(cursor) });
    else if ((action === 'place' || action === 'recycle') && draft && sender.send(draft))
      this.device = undefined;
  }

  private grab(cursor: WorldCursor): void {
    const { match } = this;
    const target = dragStartTargetAt(match, cursor);
    if (!target) {
      if (isOnOwnSapper(match, cursor)) this.pickSapper();
    } else if (target.kind === 'ground') {
      this.startDrag({ kind: 'build', grip: { kind: 'ground', at: toSimPoint(target.at) } });
    } else if (target.kind !== 'device') {
      this.startDrag({
        kind: 'build',
        grip: { kind: target.kind, id: idOfPickTarget(match, target), at: cursor },
      });
    } else if (this.selectGunAt(cursor)) this.startDrag({ kind: 'aim', isSelecting: true });
  }

  /** Starts aiming the gun under the cursor, and returns whether there is one. */
  private selectGunAt(cursor: WorldCursor): boolean {
    const { match } = this;
    const piece = ownPieceAt(match, cursor);
    if (piece?.kind !== 'device' || !deviceKindOf(match.world, match.rules, piece.row).weapon) return false;
    this.pickMode('aiming');
    this.guns.lead(idOfPickTarget(match, piece));
    return true;
  }
}
