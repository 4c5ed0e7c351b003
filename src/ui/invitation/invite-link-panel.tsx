import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { InviteAddressChoice, type CheckedInviteAddress } from './address-choice';
import { networkReachOf, sshTunnelCommand, type LobbyLink } from '../lobby-link';
import './invitation.css';
import { findUrlsInText } from './pasted-address';

const PROBLEMS: Partial<Record<CheckedInviteAddress['status'], (host: string) => string>> = {
  'no-address': () =>
    'There is no address in that. Paste the one that the tunnel prints, beginning https://.',
  silent: (host) =>
    `The game does not answer at ${host}. If the tunnel has stopped, start it again and paste its new address.`,
  'other-server': (host) => `${host} leads to another Strutfall server, not to this one.`,
  'no-websockets': (host) => `${host} passes no WebSockets, so nobody can join there. Try another tunnel.`,
};

function TunnelForm({ choice }: { choice: InviteAddressChoice }) {
  const field = useRef<HTMLInputElement>(null);
  const pasted = choice.pasted.value;
  const tunnel = choice.tunnel.value;
  const inUse = tunnel?.address ?? '';
  useEffect(() => void (!pasted && field.current && (field.current.value = inUse)), [inUse, !pasted]);

  const submit = (event: Event) => {
    event.preventDefault();
    void choice.paste(field.current?.value ?? '');
  };
  const checked = pasted ?? tunnel;
  const problem = checked && PROBLEMS[checked.status]?.(checked.address.split('/')[2]);
  return (
    <form onSubmit={submit}>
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
            if (findUrlsInText(text).length === 0) return;
            // The pasted text replaces the last address, wherever the caret is.
            event.preventDefault();
            event.currentTarget.value = text.trim().replace(/\s+/g, ' ');
            void choice.paste(text);
          }}
        />
        <button>{pasted?.status === 'checking' ? 'Checking…' : 'Use'}</button>
        {tunnel && (
          <button type="button" onClick={() => choice.useTunnel(undefined)}>
            Remove
          </button>
        )}
      </div>
      {problem && (
        <div class="row problem">
          <p role="alert">{problem}</p>
          {/* The check may be wrong: many routers cannot reach their own public address from inside. */}
          {pasted?.status === 'silent' && (
            <button type="button" onClick={() => choice.useTunnel(pasted)}>
              Use it anyway
            </button>
          )}
        </div>
      )}
    </form>
  );
}

/** How often the tunnel is checked. A free tunnel closes, or changes its address, with no warning. */
const RECHECK_MS = 15_000;

const LIMITED_REACH = {
  'this-computer': 'This link works on this computer only.',
  'this-network': 'This link works on your own network only.',
};

function ReachNote({ choice }: { choice: InviteAddressChoice }) {
  const { link } = choice;
  const tunnel = choice.tunnel.value;
  const isTunnelDown = tunnel && !['checking', 'this-server'].includes(tunnel.status);
  const command = <code>{sshTunnelCommand(location.href)}</code>;
  if (isTunnelDown) return <p>To open a tunnel, run this beside the server: {command}</p>;
  if (link.reach === 'anyone') return <p>Whoever opens this link first takes the other seat.</p>;
  return (
    <p>
      <strong>{LIMITED_REACH[link.reach]}</strong> For a friend elsewhere, run this beside the server:{' '}
      {command}
    </p>
  );
}

function LanPicker({ choice, addresses }: { choice: InviteAddressChoice; addresses: readonly string[] }) {
  return (
    <select
      aria-label="This computer's address"
      title="If your friend cannot open the link, try another of this computer's addresses."
      value={choice.lanAddress ?? addresses[0]}
      onChange={({ currentTarget }) => choice.chooseLanAddress(currentTarget.value)}
    >
      {addresses.map((address) => (
        <option value={address}>{new URL(address).hostname}</option>
      ))}
    </select>
  );
}

/** Shows the lobby's link and its QR code. `link` is the default, until the host chooses another address. */
export function InviteLinkPanel({ link }: { link: LobbyLink }) {
  const field = useRef<HTMLInputElement>(null);
  const choice = useMemo(() => new InviteAddressChoice(link), [link.url]);
  useEffect(() => {
    void choice.resume();
    const timer = setInterval(() => choice.recheck(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [choice]);
  const { url } = choice.link;
  const [copiedUrl, setCopiedUrl] = useState<string>();
  const qrSvg = useMemo(() => encodeURIComponent(renderSVG(url, { border: 2 })), [url]);
  const copy = () => {
    field.current?.select();
    // Plain http, as on a LAN, has no Clipboard API; `execCommand` works everywhere.
    setCopiedUrl(document.execCommand('copy') ? url : undefined);
  };
  return (
    <div class="invitation">
      <div>
        <label for="lobby-link">Lobby link</label>
        <div class="row">
          {link.lanAddresses && !choice.tunnel.value && (
            <LanPicker choice={choice} addresses={link.lanAddresses} />
          )}
          <input id="lobby-link" ref={field} readOnly value={url} onFocus={() => field.current?.select()} />
          <button onClick={copy}>{copiedUrl === url ? 'Copied' : 'Copy'}</button>
        </div>
        <ReachNote choice={choice} />
        {networkReachOf(location.href) !== 'anyone' && <TunnelForm choice={choice} />}
      </div>
      <img src={`data:image/svg+xml,${qrSvg}`} alt="QR code of the link" width="132" height="132" />
    </div>
  );
}
