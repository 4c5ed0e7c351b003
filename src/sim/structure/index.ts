// Joints and struts, as the rest of the simulation reads and changes them.
export * from './graph';
export * from './mass';
export * from './struts';
export * from './topology';
export * from './unfinished';
