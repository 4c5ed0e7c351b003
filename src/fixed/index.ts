export * from './geometry';
export * from './hash';
export * from './random';
export * from './trig';
export * from './units';
