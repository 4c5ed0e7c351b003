// Start forts are built with the game's own drafting and planners.
import { LEFT, RIGHT, Viewpoint, type Command, type CommandPlan, type Team } from '../../sim';
import type { Target } from '../../view/draw-guides';
import { distance, toPoint, type Vec } from '../../view/space';
import { describeRefusal } from '../../view/words';
import { draftDrag, draftMount, type Grip } from '../input/drafting';
import { idOf, pieceAt, targetAt } from '../input/picking';
import type { Gesture, Workbench } from './workbench';

/** A press that moves less than this is a click. */
export const CLICK_PX = 5;

export interface Draft {
  readonly viewpoint: Viewpoint;
  readonly command: Command;
}

/** The team whose build zone is nearer. */
export function teamNear({ document: { zones } }: Workbench, x: number): Team {
  return x <= (zones.left.to + zones.right.from) / 2 ? LEFT : RIGHT;
}

function seatOf({ live: { site } }: Workbench, team: Team): Viewpoint {
  return new Viewpoint(site.world, site.rules, site.world.firstPlayerOf(team));
}

export class StrutDrag implements Gesture {
  private readonly viewpoint: Viewpoint;
  private readonly grip: Grip | undefined;
  draft: Draft | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly material: number,
    private readonly from: Vec,
  ) {
    const viewpoint = (this.viewpoint = seatOf(bench, teamNear(bench, from.x)));
    const cursor = bench.cursorAt(from);
    const target = targetAt(viewpoint, cursor);
    if (target?.kind === 'ground') this.grip = { kind: 'ground', at: toPoint(target.at) };
    else if (target && target.kind !== 'device')
      this.grip = { kind: target.kind, id: idOf(viewpoint, target), at: cursor };
  }

  move(at: Vec): void {
    const { bench, viewpoint, grip } = this;
    if (!grip || (!this.draft && distance(this.from, at) * bench.rig.pixelsPerMetre < CLICK_PX)) return;
    const command = draftDrag(viewpoint, grip, bench.cursorAt(at), this.material);
    this.draft = command && { viewpoint, command };
  }

  release(): void {
    if (this.draft) build(this.bench, this.draft);
    else this.bench.complain('Drag from a joint, a strut, or the ground of a build zone');
  }
}

/** What a click or a release would build or remove. */
export function draftOf(bench: Workbench): Draft | undefined {
  const { place, gesture } = bench;
  const { use } = bench.tool;
  if (gesture instanceof StrutDrag) return gesture.draft;
  if (!place) return undefined;
  const isRemoving = use.kind === 'demolish' || (use.kind === 'strut' && bench.isShiftDown);
  if (!isRemoving && use.kind !== 'device') return undefined;
  const [viewpoint, cursor] = [seatOf(bench, teamNear(bench, place.x)), bench.cursorAt(place)];
  const piece = isRemoving ? pieceAt(viewpoint, cursor) : undefined;
  const command: Command | undefined =
    use.kind === 'device'
      ? draftMount(viewpoint, cursor, use.device)
      : piece && { kind: 'recycle', piece: idOf(viewpoint, piece) };
  return command && { viewpoint, command };
}

/** What a drag would start on, or a click remove. */
export function targetOf(bench: Workbench): Target | undefined {
  const { place, gesture } = bench;
  const { kind } = bench.tool.use;
  if (!place || gesture || (kind !== 'strut' && kind !== 'demolish')) return undefined;
  const pick = kind === 'demolish' || bench.isShiftDown ? pieceAt : targetAt;
  return pick(seatOf(bench, teamNear(bench, place.x)), bench.cursorAt(place));
}

export function planOf({ live }: Workbench, { viewpoint, command }: Draft): CommandPlan {
  return live.site.plan(viewpoint.player, command);
}

export function whyRefused(bench: Workbench, draft: Draft): string {
  if (!bench.live.site.hasForts) return 'These forts cannot be built on: see Problems';
  const plan = planOf(bench, draft);
  return plan.refusal === 'outside-zone' ? 'Outside the build zone' : describeRefusal(draft.viewpoint, plan);
}

export function build(bench: Workbench, draft: Draft): void {
  const fort = bench.live.site.fortAfter(draft.viewpoint.player, draft.command);
  if (fort) bench.do({ kind: 'build', fort });
  else bench.complain(whyRefused(bench, draft));
}
