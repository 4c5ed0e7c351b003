import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutToolbar } from '../../src/scenes/hud/toolbar-layout';
import { rectsOverlap } from '../support/rects';

test('however many tools there are, each is on one page, large enough, on the screen and clear of the others', () => {
  const count = fc.nat(200);
  fc.assert(
    fc.property(
      fc.integer({ min: 1100, max: 3000 }),
      fc.tuple(fc.integer({ min: 1, max: 200 }), count, count),
      (width, counts) => {
        const groups = counts.flatMap((length, group) => Array.from({ length }, () => group));
        const layOut = (page) => layOutToolbar({ width, height: 600 }, groups, page);
        const pages = Array.from({ length: layOut(0).pager?.pageCount ?? 1 }, (_, page) => layOut(page));
        expect(pages.flatMap(({ buttons }) => buttons.map(({ tool }) => tool))).toEqual([...groups.keys()]);
        expect(layOut(-1)).toEqual(pages.at(-1));
        for (const { buttons, pager, panel } of pages) {
          const rects = [...buttons, ...(pager ? [pager] : [])].map(({ rect }) => rect);
          expect(panel.y).toBeGreaterThan(400);
          expect(
            rects.filter((rect) => rect.width < 40 || rect.x < 0 || rect.x + rect.width > width),
          ).toEqual([]);
          expect(
            rects.filter((rect, at) => rects.slice(0, at).some((other) => rectsOverlap(rect, other))),
          ).toEqual([]);
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
