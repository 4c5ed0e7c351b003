import path from 'node:path';
import { Command, Option } from 'commander';
import { PACKAGE_ROOT, readContentFromOptions } from '../content-files';
import { collectRepeatedOption, modOption, integerParser } from '../options';

const DEFAULT_PORT = 8137;

interface ServeOptions {
  host?: string;
  port: number;
  stun?: string;
  turn?: string[];
  turnSecret?: string;
  publicUrl?: string;
  mod?: string[];
}

export const serveSubcommand = new Command('serve')
  .description('serve the game, its PeerJS broker and its relay on one port (the default)')
  .option('--host <address>', 'the address to listen on (default: all interfaces)')
  .option('--port <n>', 'the port; 0 picks a free one', integerParser(0, 65_535), DEFAULT_PORT)
  .option('--stun <url>', 'stun:HOST:PORT, or none (default: a public server; none on loopback)')
  .option(
    '--turn <url>',
    'turn:HOST:PORT of a coturn server; may be given several times',
    collectRepeatedOption,
  )
  .addOption(new Option('--turn-secret <secret>', "coturn's static-auth-secret").env('STRUTFALL_TURN_SECRET'))
  .option('--public-url <url>', "the address to put in lobby links, such as a tunnel's")
  .addOption(modOption())
  .action(async (options: ServeOptions) => {
    // The mods are loaded before serving, so that a bad one is reported to the person who can fix it.
    const { mods } = await readContentFromOptions(options);
    // Imported lazily: the server's libraries take longer to load than most other commands take to run.
    const { startServer } = await import('../server');
    const { localUrl, lanUrls, publicUrl } = await startServer({
      host: options.host,
      port: options.port,
      stunUrl: options.stun,
      turnUrls: options.turn,
      turnSecret: options.turnSecret,
      publicUrl: options.publicUrl || undefined,
      pageDir: path.join(PACKAGE_ROOT, 'dist/page'),
      // Visitors receive the mods, so only the folder's name is sent, never its path on the host's disk.
      mods: mods.map(({ folder, files }) => ({ folder: path.basename(folder), files })),
    });
    const lines = [
      'Strutfall is ready. Open it, press Create lobby, and send the link.',
      `  Local:   ${localUrl}`,
      ...lanUrls.map((url) => `  Network: ${url}`),
      ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
      ...mods.map(({ name }) => `  Mod:     ${name}`),
      ...(publicUrl ? [] : ['For a friend on another network, the lobby shows how to open a tunnel.']),
    ];
    console.log(lines.join('\n'));
  });
