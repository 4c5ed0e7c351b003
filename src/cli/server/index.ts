export { attachLobbyServices } from './services';
export { ServeError } from './serve-error';
export { startServer } from './server';
