import { expect, type Page } from '@playwright/test';

/** The tutorial's instruction, the key that it names, and the middle of its marker and of the arrow's end. */
export function readScreen(page: Page) {
  return page.evaluate(() => {
    const [at, to] = ['.here', '.there'].map((part) => {
      const box = document.querySelector(`.marker ${part}`)?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    });
    const [title, words, key] = ['h2 span', 'strong', 'kbd'].map(
      (part) => document.querySelector(`[aria-label=Tutorial] ${part}`)?.textContent,
    );
    return { title, words, key, at, to };
  });
}

/** Reads the screen once its marker has come to rest. */
async function readAtRest(page: Page) {
  for (let last = await readScreen(page); ;) {
    // Two frames, so that a marker that is on its way is seen to move.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const next = await readScreen(page);
    const gap = Math.hypot(next.at?.x - last.at?.x || 0, next.at?.y - last.at?.y || 0);
    if (next.words === last.words && gap < 2) return next;
    last = next;
  }
}

export async function dragAlongMarker({ mouse }: Page, { at, to }) {
  await mouse.move(at.x, at.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up();
}

/** Does what the screen says, once, knowing nothing of the game. Returns what it read. */
export async function obey(page: Page) {
  const { mouse, keyboard } = page;
  const screen = await readAtRest(page);
  const { words, key, at } = screen;
  if (!words) return screen;
  const [verb] = words.split(/[ :]/);
  if (verb === 'Drag') {
    await dragAlongMarker(page, screen);
  } else if (verb === 'Click' || verb === 'Right-click') {
    await mouse.click(at.x, at.y, { button: verb === 'Click' ? 'left' : 'right' });
  } else if (verb === 'Press') {
    await keyboard.press(key.toLowerCase());
  } else if (verb === 'Choose') {
    await page.getByRole('button', { name: /"(.*)"/.exec(words)[1] }).click();
  } else {
    expect(verb).toBe('Wait');
  }
  // The same words may stand again, as for the next shot.
  const untilMs = Date.now() + 2000;
  while (Date.now() < untilMs && (await readScreen(page)).words === words) await page.waitForTimeout(50);
  return screen;
}
