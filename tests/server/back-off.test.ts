import { expect, onTestFinished, test, vi } from 'vitest';
import { SocketBackoff } from '../../net/online/socket-backoff';

/** A page that asks for a socket every second, at a server whose answer to a probe the test sets. */
function page() {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const server = { status: 204 };
  vi.stubGlobal('fetch', async () => (server.status ? server : Promise.reject(new TypeError('No answer'))));
  const backOff = new SocketBackoff('http://broker.invalid/');
  async function socketsIn(seconds: number) {
    let sockets = 0;
    for (let second = 0; second < seconds; second++) {
      await backOff.beginAttempt().then(
        () => sockets++,
        () => {},
      );
      vi.advanceTimersByTime(1000);
    }
    return sockets;
  }
  return { server, backOff, socketsIn };
}

test.each([0, 502])(
  'a server that is down (%i) gets one socket, and the next as soon as it is back',
  async (status) => {
    const { server, socketsIn } = page();
    server.status = status;
    expect(await socketsIn(300)).toBe(1);
    server.status = 204;
    expect(await socketsIn(1)).toBe(1);
  },
);

test('a server that refuses sockets gets four a minute, until it accepts one', async () => {
  const { backOff, socketsIn } = page();
  await socketsIn(60);
  expect(await socketsIn(60)).toBe(4);
  backOff.reset();
  expect(await socketsIn(2)).toBe(2);
});
