import type { Desync } from '../../net';
import { diffWorlds, worldFromBytes, type FieldDifference } from '../sim';

export interface DesyncReport {
  /** The first tick whose state differs. */
  readonly tick: number;
  /** Empty if the other side sent a state that cannot be read, or one that belies its hash. */
  readonly differences: readonly FieldDifference[];
}

export function explainDesync({ tick, local, remote }: Desync): DesyncReport {
  const [ours, theirs] = [worldFromBytes(local), worldFromBytes(remote)];
  return { tick, differences: ours && theirs ? diffWorlds(ours, theirs) : [] };
}
