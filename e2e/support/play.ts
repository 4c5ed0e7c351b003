import { expect } from './fixtures';
import { expectSameHashes } from './friends';
import { cell, strutBetween, type Player } from './player';

export async function expectRoute(players: Player[], route: string) {
  for (const player of players) await expect.poll(async () => (await player.status()).route).toBe(route);
}

/** The guest builds a box, and both pages agree on the ticks around that, with no error and no alert. */
export async function expectSharedPlay({ host, guest }) {
  await guest.drag(cell(3, 0.5, 'right'), cell(4.2, 0.5, 'right'));
  await guest.sees((scene) => strutBetween(scene, cell(4, 0, 'right'), cell(4, 1, 'right')));
  await expectSameHashes([host, guest], Math.max(120, (await guest.status()).tick + 30));
  expect([...host.errors, ...guest.errors]).toEqual([]);
  await guest.expectNoAlert();
}
