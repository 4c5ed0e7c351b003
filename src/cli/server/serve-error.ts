/** A reason why the server cannot start that the user can fix. The message is written for that user. */
export class ServeError extends Error {
  override readonly name = 'ServeError';
}

export function explainListenError(error: NodeJS.ErrnoException, host: string | undefined, port: number) {
  const badHost = `${host} is not an address of this machine. Leave out --host to listen on all of them.`;
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Choose another with --port, or --port 0 for any free one.`,
    EACCES: `You may not listen on port ${port}. Choose one above 1023 with --port.`,
    ERR_SOCKET_BAD_PORT: `${port} is not a port. Choose one from 0 to 65535.`,
    EADDRNOTAVAIL: badHost,
    ENOTFOUND: badHost,
    EAI_AGAIN: badHost,
  };
  const message = messages[error.code ?? ''] ?? `Could not listen on port ${port}: ${error.message}`;
  return new ServeError(message, { cause: error });
}
