import type { SessionRunState } from '../../net';
import type { Match } from '../match/match';
import type { CameraRig } from '../view/camera-rig';
import type { MatchPresentation } from '../view/presentation';
import type { Rect, Vec } from '../view/space';
import type { InputController } from './input/controller';
import type { ActionPreview } from './input/preview';

export interface HudNetworkStats {
  readonly route: string | null;
  readonly pingMs: number | null;
  readonly sync: SessionRunState | null;
  readonly rollbacks: number;
  readonly lastRollbackTicks: number;
  readonly deepestRollbackTicks: number;
}

/** What the scenes ask of the web page around them. */
export interface SceneToPageCallbacks {
  /** Undefined when there is no peer. */
  network(): HudNetworkStats | undefined;
  isDialogOpen(): boolean;
  openMenu(): void;
  restart(): void;
}

/** A rectangle of the HUD that takes the pointer's presses, so that they do not reach the world. */
export interface HudHitRegion extends Rect {
  readonly name: string;
  /** A finger's long press counts as a Shift-click. */
  readonly onPress?: (isShiftDown: boolean) => void;
  /** Called with the pointer's position, in CSS pixels, from the press until the release. */
  readonly drag?: (pointer: Vec) => void;
}

/** The small second view that follows a shot. `frame` is in CSS pixels, and `centre` in metres. */
export interface InsetView {
  readonly frame: Rect;
  readonly centre: Vec;
  readonly pixelsPerMetre: number;
}

/** What the three scenes of a match share. */
export interface MatchSceneContext {
  readonly match: Match;
  readonly page: SceneToPageCallbacks;
  readonly rig: CameraRig;
  readonly presentation: MatchPresentation;
  readonly controller: InputController;
  readonly preview: ActionPreview;
  /** The HUD's regions as last drawn, in CSS pixels, the topmost last. */
  hudRegions: readonly HudHitRegion[];
  /** Where the captions beside the pointer were last drawn, if there were any. */
  captionRect?: Rect;
  inset?: InsetView;
}

/** Whether an unfinished rollback has left the world in the past. The scenes then redraw only for the camera. */
export function isMidRollback({ match }: MatchSceneContext): boolean {
  return match.world.tick < match.session.tick;
}
