import { expect, test } from 'vitest';
import { buildIceServers } from '../../src/cli/server/ice';
import { staticHostConfig } from '../../src/cli/server/static-config';
import { startTestServer } from './harness';

const TURN_URLS = ['turn:localhost:3478', 'turns:localhost:443?transport=tcp'];

test('TURN credentials expire after 12 hours, and are signed as coturn expects', () => {
  // printf 1700043200:strutfall | openssl dgst -sha1 -hmac north -binary | base64
  const signed = { username: '1700043200:strutfall', credential: 'iEQxTy15wi2LEdZweshTYnVWvr8=' };
  expect(
    buildIceServers({ stunUrl: 'none', turnUrls: TURN_URLS, turnSecret: 'north' }, 1_700_000_000_999),
  ).toEqual(TURN_URLS.map((urls) => ({ urls, ...signed })));
});

test('the page gets credentials that are never cached, and never the secret', async () => {
  const { get } = await startTestServer({ turnUrls: TURN_URLS, turnSecret: 'between-the-servers' });
  const response = await get('/config.json');
  const text = await response.text();
  expect(response.headers.get('cache-control')).toBe('no-store');
  expect(text).not.toContain('between-the-servers');
  expect(Number.parseInt(JSON.parse(text).iceServers[0].username) * 1000).toBeGreaterThan(Date.now());
});

test('the static build uses the public broker and STUN server, unless others are named', () => {
  expect(staticHostConfig({ STRUTFALL_BROKER: '', STRUTFALL_STUN: '' })).toMatchObject({
    brokerUrl: 'https://0.peerjs.com/',
    relayUrl: null,
    iceServers: [{ urls: 'stun:stun.l.google.com:19302' }],
  });
  expect(
    staticHostConfig({ STRUTFALL_BROKER: 'https://siege.example/broker', STRUTFALL_STUN: 'none' }),
  ).toMatchObject({
    brokerUrl: 'https://siege.example/broker/',
    iceServers: [],
  });
  expect(() => staticHostConfig({ STRUTFALL_BROKER: 'localhost:9000' })).toThrow(
    'STRUTFALL_BROKER must begin with',
  );
});
