// A map's forts are built with the game's own drafting and planners.
import { LEFT, planCommand, RIGHT, Viewpoint, type CommandPlan, type Team } from '../../sim';
import type { Target } from '../../view/draw-guides';
import { toPoint, type Vec } from '../../view/space';
import { describeRefusal } from '../../view/words';
import { draftDrag, draftMount, type Grip } from '../input/drafting';
import { idOf, pieceAt, targetAt } from '../input/picking';
import type { EditorGesture, FortCommandDraft, MapEditor } from './map-editor';

export function teamOfNearestZone({ document: { zones } }: MapEditor, x: number): Team {
  return x <= (zones.left.to + zones.right.from) / 2 ? LEFT : RIGHT;
}

function viewpointNear(editor: MapEditor, { x }: Vec): Viewpoint {
  const { world, rules } = editor.live.site;
  return new Viewpoint(world, rules, world.firstPlayerOf(teamOfNearestZone(editor, x)));
}

export function startStrutDrag(editor: MapEditor, material: number, from: Vec): EditorGesture {
  const viewpoint = viewpointNear(editor, from);
  const cursor = editor.cursorAt(from);
  const target = targetAt(viewpoint, cursor);
  let grip: Grip | undefined;
  if (target?.kind === 'ground') grip = { kind: 'ground', at: toPoint(target.at) };
  else if (target && target.kind !== 'device')
    grip = { kind: target.kind, id: idOf(viewpoint, target), at: cursor };
  return {
    move(at) {
      if (!grip || (!this.draft && editor.isWithinClick(from, at))) return;
      const command = draftDrag(viewpoint, grip, editor.cursorAt(at), material);
      this.draft = command && { viewpoint, command };
    },
    release() {
      if (this.draft) applyFortDraft(editor, this.draft);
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
    const command = draftMount(viewpoint, cursor, tool.action.device);
    return command && { viewpoint, command };
  }
  const piece = pieceAt(viewpoint, cursor);
  return piece && { viewpoint, command: { kind: 'recycle', piece: idOf(viewpoint, piece) } };
}

/** The part of a fort that a drag would start on, or that a click would remove. */
export function hoveredFortTarget(editor: MapEditor): Target | undefined {
  const { place, gesture, tool } = editor;
  const pick = isDemolishing(editor) ? pieceAt : tool.action.kind === 'strut' ? targetAt : undefined;
  return place && !gesture ? pick?.(viewpointNear(editor, place), editor.cursorAt(place)) : undefined;
}

export function planFortDraft({ live: { site } }: MapEditor, draft: FortCommandDraft): CommandPlan {
  return planCommand(site.world, site.rules, draft.viewpoint.player, draft.command);
}

export function explainDraftRefusal(editor: MapEditor, draft: FortCommandDraft): string {
  if (!editor.live.site.hasForts) return 'These forts cannot be built on: see Problems';
  const plan = planFortDraft(editor, draft);
  return plan.refusal === 'outside-zone' ? 'Outside the build zone' : describeRefusal(draft.viewpoint, plan);
}

export function applyFortDraft(editor: MapEditor, draft: FortCommandDraft): void {
  const fort = editor.live.site.fortAfter(draft.viewpoint.player, draft.command);
  if (fort) editor.do({ kind: 'build', fort });
  else editor.showRefusal(explainDraftRefusal(editor, draft));
}
