// The field's checks that span several fields.
import type { Rules } from '../sim';
import type { Fault } from './problems';

export function findFieldFaults({ field, map }: Rules): Fault[] {
  const kinds = field.props.map(({ saveName }) => saveName);
  return map.props.flatMap(({ kind }, at) =>
    kinds.includes(kind)
      ? []
      : { path: ['Map'], message: `props[${at}].kind is "${kind}"; expected one of "${kinds.join('", "')}"` },
  );
}
