// The simulation's data model, which the rest of src/sim imports as one: rules, state, commands and events.
export * from './commands/command';
export * from './commands/plan';
export * from './events';
export * from './limits';
export * from './map';
export * from './owners';
export * from './rules';
export * from './state/ids';
export * from './state/layout';
export * from './state/table';
export * from './state/world';
