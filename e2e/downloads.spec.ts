import { createServer, get } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { expect, test as base } from './support/fixtures';
import { startMatch } from './support/online-match';
import { forwardWebSocket, listenOnFreePort } from './support/hosting';
import { TestPlayer } from './support/player';

/** For each large chunk, a phrase that occurs in that chunk and in no other. */
const CHUNK_PHRASES = {
  Phaser: 'Phaser v',
  Lua: 'luaL_newstate',
  editor: 'Back to the editor',
  planck: 'linearSlop',
  zip: 'End of central directory not found',
};

/** `meter()` starts a proxy in front of `serve`, which counts the files that pass, workers' too. */
const test = base.extend({
  meter: async ({ serve }, use) => {
    const port = Number(new URL((await serve('--host', '127.0.0.1')).localUrl).port);
    const cleanUps = [];
    await use(async () => {
      const meter = { url: '', kilobytes: 0, parts: new Set(), gate: Promise.resolve() };
      const proxy = createServer(({ url, headers }, answer) =>
        get({ host: '127.0.0.1', port, path: url, headers }, async (response) => {
          const body = Buffer.concat(await response.toArray());
          const text = String(response.headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body);
          meter.kilobytes += body.length / 1000;
          for (const [part, phrase] of Object.entries(CHUNK_PHRASES))
            if (text.includes(phrase)) meter.parts.add(part);
          await meter.gate;
          answer.writeHead(response.statusCode, response.headers).end(body);
        }).on('error', () => answer.destroy()),
      );
      proxy.on('upgrade', (request, socket) => forwardWebSocket(request, socket, port));
      meter.url = `http://127.0.0.1:${await listenOnFreePort(proxy, (end) => cleanUps.push(end))}/`;
      return meter;
    });
    for (const end of cleanUps) end();
  },
});

function expectAtMost({ kilobytes }, limit: number, what: string) {
  console.log(`${what}: ${Math.round(kilobytes)} kB`);
  expect(kilobytes, what).toBeLessThanOrEqual(limit);
}

test('the menu takes at most 150 kB and a match 900 kB, with a progress bar between', async ({
  browser,
  meter,
}) => {
  const fetched = await meter();
  const player = await TestPlayer.open(browser, fetched.url);
  await expect(player.page.getByRole('option', { name: 'Meadow' })).toBeAttached();
  expectAtMost(fetched, 150, 'The menu');
  expect([...fetched.parts]).toEqual([]);

  let open;
  fetched.gate = new Promise((resolve) => (open = resolve));
  await player.button('Skirmish').click();
  const share = () =>
    player.page.getByRole('progressbar', { name: 'Loading' }).evaluate((bar) => bar.position);
  await expect.poll(share).toBeGreaterThan(0);
  expect(await share()).toBeLessThan(1);
  open();
  await player.waitFor(() => true);
  await expect(player.page.getByRole('progressbar')).toBeHidden();
  expectAtMost(fetched, 900, 'A skirmish');
  expect([...fetched.parts].toSorted()).toEqual(['Lua', 'Phaser']);

  await player.page.goto(`${fetched.url}#editor`);
  await expect.poll(() => [...fetched.parts].toSorted()).toEqual(['Lua', 'Phaser', 'editor', 'planck']);
});

test('a host and a guest each play within 900 kB, and the guest fetches no Lua', async ({
  browser,
  meter,
}) => {
  const [ofHost, ofGuest] = [await meter(), await meter()];
  const host = await TestPlayer.open(browser, ofHost.url);
  const guest = await TestPlayer.open(browser, ofGuest.url + new URL(await host.createLobby()).hash);
  await startMatch([host, guest]);
  expectAtMost(ofHost, 900, 'A host');
  expectAtMost(ofGuest, 900, 'A guest');
  expect([...ofGuest.parts]).toEqual(['Phaser']);
});
