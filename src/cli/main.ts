#!/usr/bin/env node
import { getSystemErrorMap } from 'node:util';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { ContentError } from '../content';
import { checkSubcommand } from './commands/check';
import { desyncSubcommand } from './commands/desync';
import { duelSubcommand } from './commands/duel';
import { replaySubcommand } from './commands/replay';
import { serveSubcommand } from './commands/serve';
import { simSubcommand } from './commands/sim';
import { EXIT_CODES } from './options';
import { ServeError } from './server/serve-error';

// A failure to write the output gets a plain message. A reader that stops early, such as `head`, is no failure.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code, errno = 0, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`The output cannot be written: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  process.exit(EXIT_CODES.failed);
});

// `serve` is the default only if no command word is given, so that a mistyped command is reported as unknown.
const isCommandLeftOut = process.argv[2]?.startsWith('-') ?? true;

const EXIT_HELP =
  'Exit status: 0 all well; 1 a desync, a failed check, bad content, or a failure to serve or to write; 2 wrong usage.';

const program = new Command('strutfall')
  .description('A two-player siege game for the browser.')
  .version(version)
  .addCommand(serveSubcommand, { isDefault: isCommandLeftOut })
  .addCommand(simSubcommand)
  .addCommand(desyncSubcommand)
  .addCommand(duelSubcommand)
  .addCommand(replaySubcommand)
  .addCommand(checkSubcommand);
program.addHelpText('after', () =>
  ['', ...program.commands.map((command) => command.helpInformation()), EXIT_HELP].join('\n'),
);
for (const command of [program, ...program.commands]) command.exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.wrongUsage;
  } else if (error instanceof ContentError || error instanceof ServeError) {
    console.error(error.message);
    process.exitCode = EXIT_CODES.failed;
  } else {
    throw error;
  }
}
