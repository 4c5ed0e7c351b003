#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { ContentError } from '../content';
import { desyncCommand } from './commands/desync';
import { duelCommand } from './commands/duel';
import { serveCommand } from './commands/serve';
import { simCommand } from './commands/sim';
import { EXIT } from './options';
import { ServeError } from './server';

const program = new Command('strutfall')
  .description('A two-player siege game for the browser.')
  .version(version)
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(simCommand)
  .addCommand(desyncCommand)
  .addCommand(duelCommand);
for (const command of [program, ...program.commands]) command.exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.wrongUsage;
  } else if (error instanceof ContentError || error instanceof ServeError) {
    console.error(error.message);
    process.exitCode = EXIT.failed;
  } else {
    throw error;
  }
}
