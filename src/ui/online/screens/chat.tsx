import type { Ref } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Lobby } from '../../../match/lobby';
import type { ChatLine } from '../../../match/lobby/messages';
import { memberName, playerOfMember } from '../../../match/lobby/state';
import { MAX_CHAT_CHARS } from '../../../match/online/message-schemas';
import { duelTeamOf, TEAM_NAMES } from '../../../sim';
import { Memo } from '../../browser/storage';
import type { Room } from '../room';

/** The lobby's id, then the line that is being typed in its chat. It outlasts a change of screen and a reload. */
const draft = new Memo('strutfall.chat-draft', 'sessionStorage');

function readDraft(lobbyId: string): string {
  const kept = draft.read();
  return kept?.startsWith(lobbyId) ? kept.slice(lobbyId.length) : '';
}

const LINE_SHOWN_MS = 12_000;
const LINES_OVER_MATCH = 6;

/** The rooms whose lobby screen was closed in the middle of a line, so that the next keys belong to the chat. */
const interrupted = new WeakSet<Room>();

function Log({ lobby, lines }: { lobby: Lobby; lines: readonly ChatLine[] }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lobby.chat]);
  return (
    <div ref={log} class="log" role="log" aria-label="Chat" tabIndex={lines.length > 0 ? 0 : undefined}>
      {lines.map((line, at) => {
        const player = playerOfMember(lobby.state.terms, line.id);
        return (
          <p key={at}>
            <bdi class={player === undefined ? '' : TEAM_NAMES[duelTeamOf(player)]}>{memberName(line)}</bdi>:{' '}
            {line.text}
          </p>
        );
      })}
    </div>
  );
}

interface EntryProps {
  readonly room: Room;
  readonly field: Ref<HTMLInputElement>;
  readonly onDone?: () => void;
}

function Entry({ room: { id, lobby }, field, onDone }: EntryProps) {
  const [text, showText] = useState(() => readDraft(id));
  const setText = (typed: string) => {
    showText(typed);
    draft.write(id + typed);
  };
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

export function Chat({ room }: { room: Room }) {
  const { lobby } = room;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const input = field.current!;
    return () => void (input.value && input === document.activeElement && interrupted.add(room));
  }, [room]);
  return (
    <div class="chat">
      <Log lobby={lobby} lines={lobby.chat} />
      <Entry room={room} field={field} />
    </div>
  );
}

/** Shows new lines for a while. Enter opens it. */
export function MatchChat({ room, note }: { room: Room; note: string | undefined }) {
  const { lobby } = room;
  const [isOpen, setOpen] = useState(() => interrupted.delete(room));
  const field = useRef<HTMLInputElement>(null);
  const [seenAtMs] = useState(() => new WeakMap(lobby.chat.map((line) => [line, -Infinity])));
  useLayoutEffect(() => field.current?.focus(), [isOpen]);
  useEffect(() => {
    const open = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || event.target !== document.body) return;
      event.preventDefault();
      setOpen(true);
      field.current?.focus();
    };
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, []);

  const nowMs = performance.now();
  for (const line of lobby.chat) if (!seenAtMs.has(line)) seenAtMs.set(line, nowMs);
  const lines = lobby.chat.filter((line) => isOpen || nowMs - seenAtMs.get(line)! < LINE_SHOWN_MS);
  return (
    <div class="chat over-match">
      {isOpen && <Entry room={room} field={field} onDone={() => setOpen(false)} />}
      {!isOpen && (
        <div>
          <button title="Enter" onClick={() => setOpen(true)}>
            Chat
          </button>{' '}
          {note && <small>{note}</small>}
        </div>
      )}
      <Log lobby={lobby} lines={lines.slice(-LINES_OVER_MATCH)} />
    </div>
  );
}
