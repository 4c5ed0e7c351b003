import { useEffect, useRef } from 'preact/hooks';
import type { Finding, LinkChoice } from './link-choice';
import { addressesIn } from './pasted-address';

const PROBLEMS: Partial<Record<Finding['verdict'], (host: string) => string>> = {
  'no-address': () =>
    'There is no address in that. Paste the one that the tunnel prints, beginning https://.',
  silent: (host) =>
    `The game does not answer at ${host}. If the tunnel has stopped, start it again and paste its new address.`,
  'other-server': (host) => `${host} leads to another Strutfall server, not to this one.`,
  'no-websockets': (host) => `${host} passes no WebSockets, so nobody can join there. Try another tunnel.`,
};

export function TunnelForm({ choice }: { choice: LinkChoice }) {
  const field = useRef<HTMLInputElement>(null);
  const pasted = choice.pasted.value;
  const tunnel = choice.tunnel.value;
  const inUse = tunnel?.address ?? '';
  const isSettled = !pasted;
  useEffect(() => void (isSettled && field.current && (field.current.value = inUse)), [inUse, isSettled]);

  const finding = pasted ?? tunnel;
  const problem = finding && PROBLEMS[finding.verdict]?.(finding.address.split('/')[2]);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void choice.paste(field.current?.value ?? '');
      }}
    >
      <div class="row">
        <input
          ref={field}
          aria-label="Tunnel address"
          placeholder="Then paste the address that it prints"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onPaste={(event) => {
            const text = event.clipboardData?.getData('text') ?? '';
            if (addressesIn(text).length === 0) return;
            // It replaces the last address, wherever the caret is.
            event.preventDefault();
            event.currentTarget.value = text.trim().replace(/\s+/g, ' ');
            void choice.paste(text);
          }}
        />
        <button>{pasted?.verdict === 'checking' ? 'Checking…' : 'Use'}</button>
        {tunnel && (
          <button type="button" onClick={() => choice.useTunnel(undefined)}>
            Remove
          </button>
        )}
      </div>
      {problem && (
        <div class="row problem">
          <p role="alert">{problem}</p>
          {/* Many routers do not lead back in from their own public address. */}
          {pasted?.verdict === 'silent' && (
            <button type="button" onClick={() => choice.useTunnel(pasted)}>
              Use it anyway
            </button>
          )}
        </div>
      )}
    </form>
  );
}
