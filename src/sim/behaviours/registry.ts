// Every projectile behaviour, one line each.
export * from './emp';
export * from './fuse';
export * from './guidance';
export * from './ignition';
export * from './knockback';
export * from './paint';
export * from './splash';
