export { Bot, type BotOptions } from './bot';
export { LEVELS, type Level } from './levels';
