import type { Desync } from '../../net';
import { diffWorlds, worldFromBytes, type FieldDifference } from '../sim';

export interface DesyncReport {
  /** The first tick whose state differs. */
  readonly tick: number;
  /** The fields that differ. Empty if the peer's state cannot be read, or does not match its hash. */
  readonly differences: readonly FieldDifference[];
  /** Whether both peers reran from their last agreed state, agreed, and played on. */
  readonly isMended: boolean;
}

export function explainDesync({ tick, local, remote, isRecovered }: Desync): DesyncReport {
  const [ours, theirs] = [worldFromBytes(local), worldFromBytes(remote)];
  return { tick, isMended: isRecovered, differences: ours && theirs ? diffWorlds(ours, theirs) : [] };
}
