export { Bot, type BotOptions } from './bot';
export { BOT_LEVELS, type BotLevel } from './levels';
