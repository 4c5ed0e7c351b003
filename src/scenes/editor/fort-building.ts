// A map's forts are built with the game's own drafting and planners.
import { LEFT_TEAM, planCommand, RIGHT_TEAM, Viewpoint, type CommandPlan, type Team } from '../../sim';
import type { PickTarget } from '../../view/draw-guides';
import { toSimPoint, type Vec } from '../../view/space';
import { describeRefusal } from '../../view/player-text';
import { commandForDrag, commandToPlaceDevice, type DragOrigin } from '../input/build-commands';
import { idOfPickTarget, ownPieceAt, dragStartTargetAt } from '../input/picking';
import type { EditorGesture, FortCommandDraft, MapEditor } from './map-editor';

export function teamOfNearestZone({ document: { zones } }: MapEditor, x: number): Team {
  return x <= (zones.left.to + zones.right.from) / 2 ? LEFT_TEAM : RIGHT_TEAM;
}

function viewpointNear(editor: MapEditor, { x }: Vec): Viewpoint {
  const { world, rules } = editor.live.sandbox;
  return new Viewpoint(world, rules, world.firstPlayerOf(teamOfNearestZone(editor, x)));
}

export function startStrutDrag(editor: MapEditor, material: number, from: Vec): EditorGesture {
  const viewpoint = viewpointNear(editor, from);
  const cursor = editor.cursorAt(from);
  const target = dragStartTargetAt(viewpoint, cursor);
  let grip: DragOrigin | undefined;
  if (target?.kind === 'ground') grip = { kind: 'ground', at: toSimPoint(target.at) };
  else if (target && target.kind !== 'device')
    grip = { kind: target.kind, id: idOfPickTarget(viewpoint, target), at: cursor };
  return {
    move(at) {
      if (!grip || (!this.draft && editor.isWithinClick(from, at))) return;
      const command = commandForDrag(viewpoint, grip, editor.cursorAt(at), material);
      this.draft = command && { viewpoint, command };
    },
    release() {
      if (this.draft) applyEditorFortCommand(editor, this.draft);
      else editor.showRefusal('Drag from a joint, a strut, or the ground of a build zone');
    },
  };
}

const isDemolishing = ({ tool: { action }, isShiftDown }: MapEditor) =>
  action.kind === 'demolish' || (action.kind === 'strut' && isShiftDown);

/** What a click, or the release of the present drag, would build or remove. */
export function draftFortCommand(editor: MapEditor): FortCommandDraft | undefined {
  const { place, gesture, tool } = editor;
  if (gesture || !place) return gesture?.draft;
  if (tool.action.kind !== 'device' && !isDemolishing(editor)) return undefined;
  const [viewpoint, cursor] = [viewpointNear(editor, place), editor.cursorAt(place)];
  if (tool.action.kind === 'device') {
    const command = commandToPlaceDevice(viewpoint, cursor, tool.action.device);
    return command && { viewpoint, command };
  }
  const piece = ownPieceAt(viewpoint, cursor);
  return piece && { viewpoint, command: { kind: 'recycle', piece: idOfPickTarget(viewpoint, piece) } };
}

/** The part of a fort that a drag would start on, or that a click would remove. */
export function hoveredEditorFortPart(editor: MapEditor): PickTarget | undefined {
  const { place, gesture, tool } = editor;
  const pick = isDemolishing(editor)
    ? ownPieceAt
    : tool.action.kind === 'strut'
      ? dragStartTargetAt
      : undefined;
  return place && !gesture ? pick?.(viewpointNear(editor, place), editor.cursorAt(place)) : undefined;
}

export function planEditorFortCommand(
  { live: { sandbox } }: MapEditor,
  draft: FortCommandDraft,
): CommandPlan {
  return planCommand(sandbox.world, sandbox.rules, draft.viewpoint.player, draft.command);
}

export function explainFortDraftRefusal(editor: MapEditor, draft: FortCommandDraft): string {
  if (!editor.live.sandbox.isBuildable) return 'These forts cannot be built on: see Problems';
  const plan = planEditorFortCommand(editor, draft);
  return plan.refusal === 'outside-zone' ? 'Outside the build zone' : describeRefusal(draft.viewpoint, plan);
}

export function applyEditorFortCommand(editor: MapEditor, draft: FortCommandDraft): void {
  const fort = editor.live.sandbox.fortAfter(draft.viewpoint.player, draft.command);
  if (fort) editor.commitEdit({ kind: 'build', fort });
  else editor.showRefusal(explainFortDraftRefusal(editor, draft));
}
