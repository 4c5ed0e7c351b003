import type { Ref } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lobby } from '../../../match/lobby';
import type { ChatLine } from '../../../match/lobby/messages';
import { memberName, playerOfMember } from '../../../match/lobby/state';
import { MAX_CHAT_CHARS } from '../../../match/online/message-schemas';
import { duelTeamOf, TEAM_NAMES } from '../../../sim';
import { LocalStorageText } from '../../browser/storage';
import { useWindowEvent } from '../../widgets/hooks';
import type { LobbyConnection } from '../connection';

/** The lobby's id, then the line that is being typed in its chat. It outlasts a change of screen and a reload. */
const draft = new LocalStorageText('strutfall.chat-draft', 'sessionStorage');

const LINE_SHOWN_MS = 12_000;
const LINES_OVER_MATCH = 6;

/** The lobbies whose screen closed while a line was being typed. The match's chat then starts open, to take the rest. */
const interrupted = new WeakSet<LobbyConnection>();

function ChatLines({ lobby, lines }: { lobby: Lobby; lines: readonly ChatLine[] }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lobby.chat]);
  return (
    <div ref={log} class="log" role="log" aria-label="Chat" tabIndex={lines.length > 0 ? 0 : undefined}>
      {lines.map((line) => {
        const player = playerOfMember(lobby.state.terms, line.id);
        return (
          <p>
            <bdi class={player === undefined ? '' : TEAM_NAMES[duelTeamOf(player)]}>{memberName(line)}</bdi>:{' '}
            {line.text}
          </p>
        );
      })}
    </div>
  );
}

type ChatInputProps = { connection: LobbyConnection; field: Ref<HTMLInputElement>; onDone?: () => void };

function ChatInput({ connection: { id, lobby }, field, onDone }: ChatInputProps) {
  const stored = draft.read();
  const text = stored?.startsWith(id) ? stored.slice(id.length) : '';
  const setText = (typed: string) => draft.write(id + typed);
  const [isHeldBack, setHeldBack] = useState(false);
  const send = (event: Event) => {
    event.preventDefault();
    const isSent = lobby.sendChat(text);
    setHeldBack(!isSent);
    if (!isSent) return;
    setText('');
    onDone?.();
  };
  return (
    <form onSubmit={send}>
      <input
        ref={field}
        aria-label="Message"
        placeholder="Say something"
        autocomplete="off"
        maxLength={MAX_CHAT_CHARS}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Escape' && onDone?.()}
      />
      {isHeldBack && <small>Not sent. Try again in a moment.</small>}
    </form>
  );
}

export function LobbyChat({ connection }: { connection: LobbyConnection }) {
  const { lobby } = connection;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current!;
    return () => void (input.value && input === document.activeElement && interrupted.add(connection));
  }, [connection]);
  return (
    <div class="chat">
      <ChatLines lobby={lobby} lines={lobby.chat} />
      <ChatInput connection={connection} field={field} />
    </div>
  );
}

/** The chat over a match. It shows new lines for a while, and Enter opens its input. */
export function MatchChat({ connection, note }: { connection: LobbyConnection; note: string | undefined }) {
  const { lobby } = connection;
  const [isOpen, setOpen] = useState(() => interrupted.delete(connection));
  const field = useRef<HTMLInputElement>(null);
  const [seenAtMs] = useState(() => new WeakMap(lobby.chat.map((line) => [line, -Infinity])));
  useLayoutEffect(() => field.current?.focus(), [isOpen]);
  useWindowEvent('keydown', (event) => {
    if (event.key !== 'Enter' || event.target !== document.body) return;
    event.preventDefault();
    setOpen(true);
    field.current?.focus();
  });

  const nowMs = performance.now();
  for (const line of lobby.chat) if (!seenAtMs.has(line)) seenAtMs.set(line, nowMs);
  const lines = lobby.chat.filter((line) => isOpen || nowMs - seenAtMs.get(line)! < LINE_SHOWN_MS);
  return (
    <div class="chat over-match">
      {isOpen ? (
        <ChatInput connection={connection} field={field} onDone={() => setOpen(false)} />
      ) : (
        <div>
          <button title="Enter" onClick={() => setOpen(true)}>
            Chat
          </button>{' '}
          {note && <small>{note}</small>}
        </div>
      )}
      <ChatLines lobby={lobby} lines={lines.slice(-LINES_OVER_MATCH)} />
    </div>
  );
}
