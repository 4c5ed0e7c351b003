import { ServeError } from './serve-error';

/** The address of a folder on the web, with its closing slash. `setting` names it in the error. */
export function folderUrl(text: string, setting: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new ServeError(`${setting} must begin with https:// or http://, but is "${text}".`);
  return url.origin + url.pathname.replace(/\/?$/, '/');
}
