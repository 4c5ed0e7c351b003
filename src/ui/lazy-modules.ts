// The types of the code that is fetched when first needed. That code imports App, so App is handed functions that
// load it. `App` is a type parameter here because app.ts imports this file.
import type { ComponentType } from 'preact';
import type { BotLevel } from '../bot';
import type { Replay } from '../match/replay';
import type { MatchSetup } from '../match/setup';
import type { LobbyConnection, LobbyPageHooks } from './online/connection';
import type { StoredSeatEntry } from './online/seat-index';

/** The pages that the menu leads to. Each fills the window. */
export const PAGE_TITLES = {
  editor: 'Map editor',
  mods: 'Mods',
  replays: 'Replays and saves',
  settings: 'Settings',
};
export type PageName = keyof typeof PAGE_TITLES;
export type PageModule<App> = { default: ComponentType<{ app: App }> };

export type SoloGameOptions =
  | { readonly mode: 'sandbox'; readonly hasTargetFort: boolean; readonly setup: MatchSetup }
  | { readonly mode: 'skirmish'; readonly level: BotLevel; readonly setup: MatchSetup | 'beginner' };

export type OnlineComponentName = 'LobbyScreen' | 'MatchControls' | 'MenuActions' | 'ResultActions';

export interface OnlineModule<Props> extends Record<OnlineComponentName, ComponentType<Props>> {
  createLobby(page: LobbyPageHooks): Promise<LobbyConnection>;
  enterLobby(page: LobbyPageHooks, lobbyId: string): Promise<LobbyConnection>;
  retakeSeat(page: LobbyPageHooks, entries: StoredSeatEntry[]): Promise<LobbyConnection | undefined>;
}

export interface LazyModules<App, Play, Online> extends Record<PageName, () => Promise<PageModule<App>>> {
  solo(): Promise<{ prepareSolo(options: SoloGameOptions): Promise<Play> }>;
  tutorial(): Promise<{ prepareTutorial(): Promise<Play> }>;
  viewer(): Promise<{ createReplayViewer(replay: Replay): Play }>;
  online(): Promise<Online>;
}
