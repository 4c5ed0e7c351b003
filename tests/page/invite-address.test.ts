// The address in a lobby's link: a tunnel's, as people paste it, or another of the machine's own.
import { beforeEach, expect, test, vi } from 'vitest';
import { probeInviteAddress } from '../../src/ui/invitation/check-address';
import { InviteAddressChoice } from '../../src/ui/invitation/address-choice';
import { makeLobbyLink } from '../../src/ui/lobby-link';

vi.mock('../../src/ui/invitation/check-address');

const TUNNEL = 'https://a1b2.tunnel.example/';
const [VIRTUAL, REAL] = ['http://192.168.56.1:8137', 'http://10.0.0.7:8137'];

/** The status of each address. Any other is silent. */
let statusByAddress;

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  statusByAddress = { [TUNNEL]: 'this-server', 'http://localhost:8137/': 'this-server' };
  vi.mocked(probeInviteAddress).mockImplementation(async (address) => statusByAddress[address] ?? 'silent');
});

/** The address choice of a page that has just been loaded. */
async function open(id = 'ab12', otherLanOrigins = [REAL]) {
  const config = { publicUrl: null, lanOrigin: VIRTUAL, otherLanOrigins };
  const choice = new InviteAddressChoice(makeLobbyLink('http://localhost:8137/', config, id));
  await choice.resume();
  return choice;
}

test.each([
  'a1b2.tunnel.example',
  '  https://a1b2.tunnel.example \r\n',
  'HTTPS://A1B2.Tunnel.Example.',
  'http://a1b2.tunnel.example',
  'a1b2.tunnel.example/index.html?utm=1#join=old',
  'https://a1b2.tunnel.example//some/path/',
  '<https://a1b2.tunnel.example>',
  '“https://a1b2.tunnel.example”\u200b',
  'a1b2.tunnel.example tunneled with tls termination, https://a1b2.tunnel.example',
  '2027-01-05T15:00:00Z INF |  https://a1b2.tunnel.example           |',
  'Forwarding   https://a1b2.tunnel.example -> http://localhost:8137',
  'your url is:\u001b[32mhttps://a1b2.tunnel.example\u001b[0m',
  'See https://tunnel.example/docs/faq\nhttps://a1b2.tunnel.example\nUpgrade at https://tunnel.example/pay',
])('pasting %j gives a link for anyone', async (text) => {
  const choice = await open();
  await choice.paste(text);
  expect(choice.link).toEqual({ url: `${TUNNEL}#join=ab12`, reach: 'anyone' });
});

test.each([
  ['listening at ports.example:41234', 'http://ports.example:41234/'],
  ['203.0.113.7:8137', 'http://203.0.113.7:8137/'],
  ['siege.example/games/siege', 'https://siege.example/games/siege/'],
])('pasting %j finds the game at %s', async (text, address) => {
  statusByAddress[address] = 'this-server';
  const choice = await open();
  await choice.paste(text);
  expect(choice.link.url).toBe(`${address}#join=ab12`);
});

test.each([
  ['ssh -o ServerAliveInterval=60 -R 80:localhost:8137 nokey@localhost.run', 'no-address'],
  ['javascript:alert(1)', 'no-address'],
  ['https://', 'no-address'],
  ['a1b2.tunel.example', 'silent'],
  ['other.example/play', 'other-server'],
])('pasting %j leaves the link as it was, and says why', async (text, status) => {
  statusByAddress['https://other.example/play/'] = 'other-server';
  const choice = await open();
  await choice.paste(TUNNEL);
  await choice.paste(text);
  expect([choice.link.url, choice.pasted.value.status]).toEqual([`${TUNNEL}#join=ab12`, status]);
});

test('a slow answer about an earlier address does not undo a later one', async () => {
  let answer;
  statusByAddress['https://slow.example/'] = new Promise((resolve) => (answer = resolve));
  const choice = await open();
  const slow = choice.paste('https://slow.example');
  await choice.paste(TUNNEL);
  answer('this-server');
  await slow;
  expect(choice.link.url).toBe(`${TUNNEL}#join=ab12`);
});

test('a tunnel outlives a reload, and serves a later lobby only while it leads here', async () => {
  await (await open()).paste(TUNNEL);
  expect((await open('cd34')).link.url).toBe(`${TUNNEL}#join=cd34`);
  statusByAddress = {};
  const reloaded = await open('cd34');
  expect([reloaded.link.url, reloaded.tunnel.value.status]).toEqual([`${TUNNEL}#join=cd34`, 'silent']);
  expect((await open('ef56')).link.url).toBe(`${VIRTUAL}/#join=ef56`);
});

test('emptying the field removes the tunnel for good', async () => {
  const choice = await open();
  await choice.paste(TUNNEL);
  await choice.paste(' ');
  for (const { link } of [choice, await open()]) expect(link.url).toBe(`${VIRTUAL}/#join=ab12`);
});

test("the host's choice of network is remembered while the machine has that address", async () => {
  (await open()).chooseLanAddress(`${REAL}/`);
  expect((await open('cd34')).link).toEqual({ url: `${REAL}/#join=cd34`, reach: 'this-network' });
  expect((await open('cd34', ['http://10.9.9.9:8137'])).link.url).toBe(`${VIRTUAL}/#join=cd34`);
});
