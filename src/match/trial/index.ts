export { Trial, type TrialOptions } from './trial';
