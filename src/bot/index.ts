export { Bot } from './bot';
export { LEVELS, type Level } from './levels';
