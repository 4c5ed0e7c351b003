import type { App } from '../app';

/** Under `npm run dev`: saving a file of data/ or mods/ starts the sandbox or skirmish again with it. */
export function restartOnSave(app: App): void {
  import.meta.hot?.on('strutfall:content-saved', () => {
    if (app.soloChoice) void app.playSolo(app.soloChoice);
  });
}
