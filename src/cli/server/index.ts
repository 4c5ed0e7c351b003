export { attachServices, type ServiceOptions } from './services';
export { ServeError } from './serve-error';
export { startServer, type RunningServer, type ServerOptions } from './server';
