import { METRE } from '../../fixed';
import { Viewpoint, type Id } from '../../sim';
import { along, distance, toPoint, type Vec } from '../../view/space';
import { gapToDevice, gapToStrut, ownDevices, ownStruts } from './picking';

export const SWEEP_METRES = 0.9;

/** The player's pieces that the cursor passed near on its way, however fast it moved. */
export function piecesSwept(viewpoint: Viewpoint, from: Vec, to: Vec): Id[] {
  const { struts, devices } = viewpoint.world;
  const steps = Math.ceil(distance(from, to) / SWEEP_METRES) + 1;
  const way = Array.from({ length: steps + 1 }, (_, step) => toPoint(along(from, to, step / steps)));
  const isPassed = (gapTo: typeof gapToStrut) => (row: number) =>
    way.some((point) => gapTo(viewpoint, point, row) < SWEEP_METRES * METRE);
  return [
    ...ownStruts(viewpoint)
      .filter(isPassed(gapToStrut))
      .map((row) => struts.id[row]),
    ...ownDevices(viewpoint)
      .filter(isPassed(gapToDevice))
      .map((row) => devices.id[row]),
  ];
}
