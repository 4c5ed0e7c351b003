import { expect, test } from 'vitest';
import { POINT } from '../../src/fixed';
import { createWorld, Viewpoint } from '../../src/sim';
import { lobbyIdInUrl, makeLobbyLink } from '../../src/ui/lobby-link';
import { describeRefusal } from '../../src/view/player-text';
import { rulesWith } from '../support/content';

const LAN = 'http://192.168.1.5:8137';

test.each([
  ['http://localhost:8137/', LAN, `${LAN}/#join=ab12`, 'this-network'],
  ['http://127.0.0.1:8137/?x=1#join=old', LAN, `${LAN}/#join=ab12`, 'this-network'],
  ['https://localhost/proxied/', LAN, `${LAN}/#join=ab12`, 'this-network'],
  ['http://[::1]:8137/', null, 'http://[::1]:8137/#join=ab12', 'this-computer'],
  ['https://siege.example/play/', LAN, 'https://siege.example/play/#join=ab12', 'anyone'],
])('a host at %s hands out a link that a friend can open', (page, lanOrigin, url, reach) => {
  expect(makeLobbyLink(page, { lanOrigin, publicUrl: null }, 'ab12')).toEqual({ url, reach });
});

test('a public address goes before the LAN address', () => {
  const config = { lanOrigin: LAN, publicUrl: 'https://siege.example/play/' };
  expect(makeLobbyLink('http://localhost:8137/', config, 'ab12')).toEqual({
    url: 'https://siege.example/play/#join=ab12',
    reach: 'anyone',
  });
});

test.each([
  [
    'this-network',
    ['10.1.2.3', '172.31.0.1', '100.100.1.1', '[fd12::1]', '[fe80::1]', 'den', 'den.local', 'den.lan'],
  ],
  ['anyone', ['172.32.0.1', '100.128.0.1', '[2001:db8::1]', '10.example', 'plan.example']],
])('the reach of a link is %s for %s', (reach, hosts) => {
  for (const host of hosts)
    expect(makeLobbyLink(`http://${host}/`, { lanOrigin: null, publicUrl: null }, 'ab12').reach, host).toBe(
      reach,
    );
});

test.each([
  '#join=ab12',
  '#join=ab12.',
  '#join=ab12%29%2E',
  '#join=AB12',
  '#join=ab12?utm_source=chat',
  '#join=ab12&fbclid=100%',
  '?utm_source=chat#join=ab12',
  '#utm_source=chat&join=ab12',
  '#join%3Dab12',
  '#join%253dab12',
  '?fbclid=1%23join%3Dab12',
])('a link survives a chat app that makes it %s', (ending) => {
  expect(lobbyIdInUrl(`https://siege.example/${ending}`)).toBe('ab12');
});

test('other addresses are not links to a lobby', () => {
  expect(['', '#top', '?join=ab12', '#rejoin=ab12'].map(lobbyIdInUrl)).toEqual(Array(4).fill(undefined));
});

test('a price above the cap says what to build, since waiting would not help', () => {
  const rules = rulesWith({ 'constants.lua': 'Rules.EnergyCap = 5000' });
  const viewpoint = new Viewpoint(createWorld(rules), rules, 0);
  const refuse = (energy) =>
    describeRefusal(viewpoint, { refusal: 'no-energy', price: { metal: 0, energy: energy * POINT } });
  expect(refuse(5000)).toBe('Not enough energy');
  expect(refuse(6000)).toBe('More energy than you can hold: build a battery');
});
