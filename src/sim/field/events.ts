import type { Amount, Point } from '../../fixed';

export type SapperEventKind = 'sapper-struck' | 'sapper-lost' | 'sapper-returned' | 'nudged' | 'too-deep';

/** `team` is whose sapper, shot, vehicle or charge it was; for an outpost, who took it or lost it. */
export type FieldEvent = { readonly at: Point } & (
  | { readonly kind: 'chipped'; readonly prop: number; readonly hitsLeft: number; readonly metal: Amount }
  | { readonly kind: SapperEventKind }
  | { readonly kind: 'outpost-taken' | 'outpost-lost' }
  | { readonly kind: 'charge-planted' | 'charge-defused' }
  | {
      readonly kind:
        | 'called'
        | 'mounted'
        | 'dismounted'
        | 'no-landing'
        | 'smashed'
        | 'swell'
        | 'hungry'
        | 'fed'
        | 'vehicle-lost';
      /** Its place in `rules.field.vehicles`. */
      readonly vehicle: number;
    }
);
