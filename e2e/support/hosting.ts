// Local stand-ins for real hosting: a TLS proxy, a stock broker, a static site and coturn.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import path from 'node:path';
import { PeerServer } from 'peer';
import sirv from 'sirv';
import { build } from 'vite';
import { expect, test as base } from './fixtures';
import { requireProgram } from './programs';

const SUB_PATH = '/games/siege/';

const withinSubPath = (url: string) =>
  url.startsWith(SUB_PATH) ? url.slice(SUB_PATH.length - 1) : undefined;

/** Forwards a WebSocket to another port of this machine. */
export function forwardWebSocket(request, socket, port: number, url = request.url) {
  const inner = connect({ host: '127.0.0.1', port });
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
  inner.write([`GET ${url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
  socket.on('error', () => inner.destroy()).pipe(inner);
  inner.on('error', () => socket.destroy()).pipe(socket);
}

export async function listenOnFreePort(server: Server, onEnd) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Starts a proxy that terminates TLS and strips a sub-path, as nginx would. `log` is its access log, and `target` may be set late. */
async function startProxy(onEnd) {
  const pem = base.info().outputPath('proxy.pem');
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync(requireProgram('openssl'), [...selfSigned, '-keyout', pem, '-out', `${pem}.crt`], {
    stdio: 'ignore',
  });
  const server = createTlsServer({ key: readFileSync(pem), cert: readFileSync(`${pem}.crt`) });
  const proxy = {
    url: `https://localhost:${await listenOnFreePort(server, onEnd)}${SUB_PATH}`,
    target: '',
    log: [],
  };
  const upstream = () => ({ host: '127.0.0.1', port: Number(new URL(proxy.target).port) });

  server.on('request', (request, response) => {
    proxy.log.push(`${request.url} ${request.headers.referer}`);
    const inner = withinSubPath(request.url);
    if (!inner) return response.writeHead(404).end();
    forward({ ...upstream(), path: inner, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on('error', () => response.destroy())
      .end();
  });
  server.on('upgrade', (request, socket) => {
    proxy.log.push(request.url);
    forwardWebSocket(request, socket, upstream().port, withinSubPath(request.url));
  });
  return proxy;
}

/** Runs the `peer` package's broker, unmodified. Returns its URL. */
async function startStockBroker(onEnd) {
  const server = await new Promise((resolve) => PeerServer({ host: '127.0.0.1', port: 0 }, resolve));
  onEnd(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Builds the page with these settings, and serves it as plain files. Returns its address. */
async function startStaticSite(onEnd, settings) {
  const outDir = base.info().outputPath('site');
  const { env } = process;
  process.env = { ...env, ...settings };
  try {
    const root = path.join(import.meta.dirname, '../..');
    await build({ root, logLevel: 'error', environments: { client: { build: { outDir } } } });
  } finally {
    process.env = env;
  }
  const files = sirv(outDir);
  const server = createServer((request, response) => {
    request.url = withinSubPath(request.url) ?? '/nothing';
    files(request, response);
  });
  return `http://localhost:${await listenOnFreePort(server, onEnd)}${SUB_PATH}`;
}

/** Runs a real coturn at an address of this machine. Returns its URL. */
async function startCoturn(onEnd, address: string, settings: string[]) {
  const spare = createServer();
  const port = await listenOnFreePort(spare, () => {});
  await once(spare.close(), 'close');
  const fixed = `-L ${address} -E ${address} -l stdout --no-cli --no-tls --no-dtls`;
  const files = ['--pidfile', base.info().outputPath('turn.pid'), '--db', base.info().outputPath('turn.db')];
  const args = [...fixed.split(' '), '-p', String(port), ...files, ...settings];
  const child = spawn(requireProgram('turnserver'), args, { stdio: 'ignore' });
  onEnd(() => child.kill('SIGKILL'));
  const connectOnce = async () => {
    const socket = connect(port, address);
    await once(socket, 'connect');
    socket.destroy();
  };
  await expect(connectOnce).toPass({ timeout: 10_000 });
  return `turn:${address}:${port}`;
}

export const test = base.extend({
  /** Each method starts a server that is stopped when the test ends. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  hosts: async ({}, use) => {
    const cleanUps = [];
    const onEnd = (cleanUp) => cleanUps.push(cleanUp);
    await use({
      proxy: () => startProxy(onEnd),
      stockBroker: () => startStockBroker(onEnd),
      staticSite: (settings) => startStaticSite(onEnd, settings),
      coturn: (...authArgs: string[]) =>
        startCoturn(onEnd, '127.0.0.1', ['-n', '-r', 'strutfall', '--allow-loopback-peers', ...authArgs]),
      configuredCoturn: (address: string, file: string) => startCoturn(onEnd, address, ['-c', file]),
    });
    for (const cleanUp of cleanUps) cleanUp();
  },
});
