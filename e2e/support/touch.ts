import type { TestPlayer } from './player';

/** Sends real touch events to a player's page. Each place is in CSS pixels. */
export async function touchInputOf(player: TestPlayer) {
  const session = await player.page.context().newCDPSession(player.page);
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  // Each touch has an explicit timestamp, so that a slow machine cannot turn a tap into a long press.
  let seconds = Date.now() / 1000;
  const send = (type, places, afterSeconds = 0.02) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map(({ x, y }, id) => ({ x, y, id })),
      timestamp: (seconds += afterSeconds),
    });
  const between = (a, b, part) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });

  const fingers = {
    async tap(place, heldSeconds = 0.05) {
      await send('touchStart', [place], 1);
      await send('touchEnd', [], heldSeconds);
    },
    /** Takes one `[from, to]` for each finger. The fingers touch down one after another. */
    async slide(...paths) {
      const at = (part) => paths.map(([from, to]) => between(from, to, part));
      for (const finger of paths.keys()) await send('touchStart', at(0).slice(0, finger + 1));
      for (const part of [0.5, 1]) await send('touchMove', at(part));
      await send('touchEnd', []);
    },
    async tapHud(name: string, heldSeconds?: number) {
      const { x, y, width, height } = await player.waitFor(({ regions }) =>
        regions.find((each) => each.name === name),
      );
      await fingers.tap({ x: x + width / 2, y: y + height / 2 }, heldSeconds);
    },
  };
  return fingers;
}
