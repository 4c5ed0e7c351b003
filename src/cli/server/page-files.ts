import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { ServeError } from './serve-error';

/** A lobby link whose `#` a chat app has percent-encoded, so that the fragment arrives as a file's name. */
const ENCODED_FRAGMENT = /^\/(?:index\.html)?%(?:25)*23(join[\w=%]*)/i;

/** Serves what is in `pageDir`, and nothing else. */
export function createPageFileHandler(pageDir: string): RequestListener {
  if (!existsSync(path.join(pageDir, 'index.html')))
    throw new ServeError(`There is no built page in ${pageDir}. Run "npm run build" first.`);
  const serve = sirv(pageDir, {
    // Look each file up on request. A list made at the start would crash on a file that a rebuild removed.
    dev: true,
    etag: true,
    // The build leaves a compressed copy beside each asset.
    gzip: true,
    setHeaders(response, pathname) {
      // Vite names each asset by its content.
      const isHashed = pathname.startsWith('/assets/');
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD', Connection: 'close' }).end();
    const fragment = ENCODED_FRAGMENT.exec(request.url ?? '')?.[1];
    if (fragment) return response.writeHead(302, { Location: `./#${fragment}` }).end();

    // sirv throws on a backwards range. HTTP lets a server ignore ranges, and no file here needs them.
    delete request.headers.range;
    // sirv would leave the file of an abandoned download open, and let an unreadable one end the process.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    return serve(request, response);
  };
}
