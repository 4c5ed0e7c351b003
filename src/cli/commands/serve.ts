import path from 'node:path';
import { Command } from 'commander';
import { PACKAGE_ROOT, readContent } from '../content-files';
import { modOption, wholeNumberFrom } from '../options';
import { startServer } from '../server';

const DEFAULT_PORT = 8137;

export const serveCommand = new Command('serve')
  .description('serve the game and its PeerJS broker on one port (the default)')
  .option('--host <address>', 'the address to listen on (default: all interfaces)')
  .option('--port <n>', 'the port; 0 picks a free one', wholeNumberFrom(0, 65_535), DEFAULT_PORT)
  .option('--stun <url>', 'stun:HOST:PORT, or none (default: a public server; none on loopback)')
  .addOption(modOption())
  .action(async (options: { host?: string; port: number; stun?: string; mod?: string[] }) => {
    // Loaded here first, so that a bad mod is reported to the person who can mend it.
    const { mods } = readContent(options);
    const { localUrl, lanUrls } = await startServer({
      host: options.host,
      port: options.port,
      stunUrl: options.stun,
      pageDir: path.join(PACKAGE_ROOT, 'dist/page'),
      // Visitors see these, so they get the folder's name and not where it lies on this machine.
      mods: mods.map(({ folder, files }) => ({ folder: path.basename(folder), files })),
    });
    const lines = [
      'Strutfall is ready. Open it, press Create lobby, and send the link.',
      `  Local:   ${localUrl}`,
      ...lanUrls.map((url) => `  Network: ${url}`),
      ...mods.map(({ name }) => `  Mod:     ${name}`),
    ];
    console.log(lines.join('\n'));
  });
