import { expect, test, vi } from 'vitest';
import { SpriteBatch } from '../../src/view/sprite-batch';

vi.mock('../../src/view/quad-renderer', () => ({ QuadRenderer: vi.fn() }));

const VIEW = { x: 0, y: 0, width: 20, height: 10 };
const INSET = { x: 100, y: 0, width: 16, height: 9 };

test.each([
  ['in the view', { x: 5, y: 5 }, { x: 6, y: 5 }, true],
  ['that crosses it, with both ends outside', { x: -30, y: 5 }, { x: 50, y: 5 }, true],
  ['just under it, whose flames rise into it', { x: 5, y: -1 }, { x: 6, y: -1 }, true],
  ['in the inset alone', { x: 105, y: 5 }, { x: 106, y: 5 }, true],
  ['between the two', { x: 50, y: 5 }, { x: 51, y: 5 }, false],
  ['far over it', { x: 5, y: 40 }, { x: 6, y: 40 }, false],
])('a strut %s is culled only if no view can show it', (_, from, to, mayShow) => {
  const batch = Object.assign(new SpriteBatch(undefined), { pixel: 0.02, views: [VIEW, INSET] });
  expect([batch.mayShow(from, to), batch.mayShow(to, from)]).toEqual([mayShow, mayShow]);
});
