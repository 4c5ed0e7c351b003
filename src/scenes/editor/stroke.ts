import type { Action } from '../../editor/actions';
import { liveTerrain } from '../../editor/measures';
import type { SculptBrush } from '../../editor/terrain/brushes';
import { heightAt } from '../../editor/terrain/heights';
import type { Vec } from '../../view/space';
import type { Use } from './tools';
import type { Gesture, Workbench } from './workbench';

/** A moving brush dabs this many times as it crosses its own radius, and a still one this often a second. */
const DABS_PER_RADIUS = 4;
const DABS_PER_SECOND = 14;
/** Deposits are painted one by one, under the cursor. */
const ORE_RADIUS = 1;
const CLIFF_STEP_METRES = 0.5;
const OPPOSITES: Partial<Record<SculptBrush, SculptBrush>> = { raise: 'lower', lower: 'raise' };

type BrushUse = Use & { kind: 'sculpt' | 'paint' };

export function radiusOf({ brush }: Workbench, use: BrushUse): number {
  return use.kind === 'paint' && use.layer === 'ore' ? ORE_RADIUS : brush.radius;
}

/** The height that a stroke from here works towards. */
export function levelFrom({ document }: Workbench, brush: SculptBrush, { x, y }: Vec): number {
  return brush === 'cliff' ? Math.round(y / CLIFF_STEP_METRES) * CLIFF_STEP_METRES : heightAt(document, x);
}

/** One sweep of a brush, which leaves no gaps however fast the mouse goes. */
export class Stroke implements Gesture {
  readonly level: number;
  private x: number;
  private owedDabs = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly use: BrushUse,
    at: Vec,
  ) {
    this.x = at.x;
    this.level = use.kind === 'sculpt' ? levelFrom(bench, use.brush, at) : 0;
    this.dab();
  }

  move({ x }: Vec): void {
    const gap = radiusOf(this.bench, this.use) / DABS_PER_RADIUS;
    while (Math.abs(x - this.x) >= gap) {
      this.x += Math.sign(x - this.x) * gap;
      this.dab();
    }
    // A hard edge follows the cursor exactly; a soft brush would only pile up more.
    if (this.use.kind === 'paint' || this.use.brush === 'cliff') this.dab(x);
  }

  hold(seconds: number): void {
    if (this.use.kind === 'paint' || this.use.brush === 'cliff') return;
    for (this.owedDabs += seconds * DABS_PER_SECOND; this.owedDabs >= 1; this.owedDabs--) this.dab();
  }

  release(): void {
    if (!liveTerrain(this.bench.document))
      this.bench.complain('There is no terrain. Add or enable it under Terrain');
  }

  private dab(x = this.x): void {
    if (liveTerrain(this.bench.document)) this.bench.apply(this.actionAt(x));
  }

  private actionAt(x: number): Action {
    const { bench, use, level } = this;
    const radius = radiusOf(bench, use);
    if (use.kind === 'paint') return { kind: 'paint', layer: use.layer, x, radius };
    const brush = (bench.isShiftDown ? OPPOSITES[use.brush] : undefined) ?? use.brush;
    return { kind: 'sculpt', brush, x, radius, strength: bench.brush.strength, level };
  }
}
