export { Bot, type Habits } from './bot';
export { LEVELS, type Level } from './levels';
