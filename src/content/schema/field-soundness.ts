// The field's checks that span several fields.
import { METRE } from '../../fixed';
import { halfKeelLengthOf, type Rules } from '../../sim';
import type { RulesetFault } from '../problems';

export function findFieldFaults({ field, map }: Rules): RulesetFault[] {
  const faults: RulesetFault[] = [];
  const kinds = field.props.map(({ saveName }) => saveName);
  map.props.forEach(({ kind }, at) => {
    if (kinds.includes(kind)) return;
    faults.push({
      path: ['Map', 'props', at, 'kind'],
      message: `props[${at}].kind is "${kind}"; expected one of "${kinds.join('", "')}"`,
    });
  });

  const { pickReach, radius: sapperRadius } = field.sapper;
  field.props.forEach(({ saveName, radius, blocksMovement }, at) => {
    if (!blocksMovement || radius + sapperRadius <= pickReach) return;
    const message =
      `${saveName} is too wide to dig through: its Radius and the sapper's come to more than ` +
      `Sapper.PickReach, ${(pickReach / METRE).toFixed(2)} m`;
    faults.push({ path: ['Props', at], message });
  });

  field.vehicles.forEach((vehicle, at) => {
    // Tilting it rights it by (half keel)² / draught, and topples it by the height of its weight.
    if (
      vehicle.travels !== 'water' ||
      halfKeelLengthOf(vehicle) * halfKeelLengthOf(vehicle) > vehicle.draught * vehicle.height
    )
      return;
    faults.push({
      path: ['Vehicles', at],
      message: `${vehicle.saveName} would capsize: raise its Radius, or lower its Draught or Height`,
    });
  });
  return faults;
}
