import { expect, type Page } from '@playwright/test';

/** The tutorial's instruction, the key that it names, and the middle of its marker and of the arrow's end. */
export function readTutorialStep(page: Page) {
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

/** Reads the tutorial's step once its marker has stopped moving. */
async function readSettledStep(page: Page) {
  for (let last = await readTutorialStep(page); ;) {
    // Wait two frames, so that a moving marker changes its position.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const next = await readTutorialStep(page);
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

/** Carries out one tutorial instruction, using only what is on the screen. Returns the step that it read. */
export async function followTutorialStep(page: Page) {
  const { mouse, keyboard } = page;
  const screen = await readSettledStep(page);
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
  // Wait for the next instruction, but not for ever: it may have the same words, as for a second shot.
  const untilMs = Date.now() + 2000;
  while (Date.now() < untilMs && (await readTutorialStep(page)).words === words)
    await page.waitForTimeout(50);
  return screen;
}
