// State machines as tables. A transition is pure: it returns effects, and the machine's owner carries them out.

type Tagged = { readonly kind: string };

/** A read-only union with a member for each key of `Fields`, which has that key as its `kind`. */
export type TaggedUnion<Fields> = {
  [Kind in keyof Fields]: Readonly<{ kind: Kind } & Fields[Kind]>;
}[keyof Fields];

export interface StateAndEffects<State, Effect> {
  readonly state: State;
  /** To be carried out in order, once the new state is in place. */
  readonly effects: readonly Effect[];
}

/** A row for each kind of state, with a cell for each kind of event that the state does not ignore. */
type TransitionTable<State extends Tagged, Event extends Tagged, Effect> = {
  readonly [Row in State as Row['kind']]: {
    readonly [Cell in Event as Cell['kind']]?: (state: Row, event: Cell) => StateAndEffects<State, Effect>;
  };
};

export function makeStateTransition<const State, const Effect = never>(
  state: State,
  ...effects: NoInfer<Effect>[]
): StateAndEffects<State, Effect> {
  return { state, effects };
}

/** Returns the transition function that the table describes. */
export function stateMachine<State extends Tagged, Event extends Tagged, Effect>(
  table: TransitionTable<State, Event, Effect>,
) {
  type Step = (state: State, event: Event) => StateAndEffects<State, Effect>;
  const cells = table as Record<string, Record<string, Step | undefined>>;
  return (state: State, event: Event) =>
    cells[state.kind][event.kind]?.(state, event) ?? { state, effects: [] };
}
