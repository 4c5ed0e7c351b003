import type { ComponentType } from 'preact';
import type { App } from './app';

export type Page = ComponentType<{ app: App }>;

/** What the menu leads to. Each is fetched when first opened, and fills the window. */
export const PAGES = {
  editor: { title: 'Map editor', load: () => import('./editor/editor-page') },
  mods: { title: 'Mods', load: () => import('./mods/mods-page') },
  replays: { title: 'Replays and saves', load: () => import('./replays/replays-page') },
  settings: { title: 'Settings', load: () => import('./settings/settings-page') },
} satisfies Record<string, { title: string; load(): Promise<{ default: Page }> }>;

export type PageName = keyof typeof PAGES;

/** The open page is named in the address, so that a reload comes back to it. */
export function pageNameIn(fragment: string): PageName | undefined {
  return (Object.keys(PAGES) as PageName[]).find((name) => fragment === `#${name}`);
}
