import { expect, test } from 'vitest';
import { lanOrigins, localServerOrigin } from '../../src/cli/server/addresses';
import { buildPageConfig } from '../../src/cli/server/services';

const boundTo = (address: string) => ({ address, port: 80, family: '' });
const ipv4 = (address: string, internal = false) => [{ address, internal, family: 'IPv4' }];

test('a real private network comes before public, virtual and link-local addresses', () => {
  const interfaces = {
    lo: ipv4('127.0.0.1', true),
    eth2: ipv4('169.254.3.4'),
    virbr0: ipv4('192.168.122.1'),
    docker0: ipv4('172.17.0.1'),
    'Ethernet 2': ipv4('192.168.56.1'),
    eth1: ipv4('203.0.113.9'),
    eth0: ipv4('10.0.0.7'),
    wlan0: [{ address: 'fe80::1', family: 'IPv6' }, ...ipv4('192.168.1.20')],
  };
  expect(lanOrigins(boundTo('::'), interfaces).map((origin) => new URL(origin).hostname)).toEqual([
    '192.168.1.20',
    '10.0.0.7',
    '203.0.113.9',
    '192.168.56.1',
    '192.168.122.1',
    '172.17.0.1',
    '169.254.3.4',
  ]);
});

test('a server bound to one address is reached there alone', () => {
  expect(lanOrigins(boundTo('fd00::5'))).toEqual(['http://[fd00::5]:80']);
  expect(localServerOrigin(boundTo('10.0.0.7'))).toBe('http://10.0.0.7:80');
});

test.each([
  ['127.0.0.1', undefined, []],
  ['::1', undefined, []],
  ['127.0.0.1', 'stun:localhost:3478', ['stun:localhost:3478']],
  ['::', undefined, ['stun:stun.l.google.com:19302']],
  ['::', 'stun:localhost:3478', ['stun:localhost:3478']],
  ['::', 'none', []],
])('bound to %s with STUN setting %s, the page gets %j', (address, stunUrl, expected) => {
  expect(buildPageConfig(boundTo(address), { mods: [], stunUrl }).iceServers.map(({ urls }) => urls)).toEqual(
    expected,
  );
});
