/** A reason why the server cannot start that the user can fix. The message is written for that user. */
export class ServeError extends Error {
  override readonly name = 'ServeError';
}

export function explainListenError(error: NodeJS.ErrnoException, host: string | undefined, port: number) {
  const explain = (message: string): ServeError => new ServeError(message, { cause: error });
  switch (error.code) {
    case 'EADDRINUSE':
      return explain(
        `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`,
      );
    case 'EACCES':
      return explain(`You may not listen on port ${port}. Choose one above 1023 with --port.`);
    case 'ERR_SOCKET_BAD_PORT':
      return explain(`${port} is not a port. Choose one from 0 to 65535.`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return explain(`${host} is not an address of this machine. Leave out --host to listen on all of them.`);
    default:
      return explain(`Could not listen on port ${port}: ${error.message}`);
  }
}
