import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { LinkChoice } from '../invitation/link-choice';
import { TunnelForm } from '../invitation/tunnel-form';
import { reachOf, tunnelCommand, type LobbyLink } from '../lobby-link';
import './invitation.css';

/** A free tunnel closes, or changes its name, with no warning. */
const RECHECK_MS = 15_000;

const LIMITED_REACH = {
  'this-computer': 'This link works on this computer only.',
  'this-network': 'This link works on your own network only.',
};

function useLinkChoice(usualLink: LobbyLink): LinkChoice {
  const choice = useMemo(() => new LinkChoice(usualLink), [usualLink.url]);
  useEffect(() => {
    void choice.resume();
    const timer = setInterval(() => choice.recheck(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [choice]);
  return choice;
}

function Reach({ choice }: { choice: LinkChoice }) {
  const { link } = choice;
  const tunnel = choice.tunnel.value;
  const isTunnelDown = tunnel && !['checking', 'this-server'].includes(tunnel.verdict);
  const command = <code>{tunnelCommand(location.href)}</code>;
  if (isTunnelDown) return <p>To open a tunnel, run this beside the server: {command}</p>;
  if (link.reach === 'anyone') return <p>Whoever opens this link first takes the other seat.</p>;
  return (
    <p>
      <strong>{LIMITED_REACH[link.reach]}</strong> For a friend elsewhere, run this beside the server:{' '}
      {command}
    </p>
  );
}

function LanPicker({ choice, addresses }: { choice: LinkChoice; addresses: readonly string[] }) {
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

/** The lobby's link. `link` is what it is until the host gives it another address. */
export function Invitation({ link }: { link: LobbyLink }) {
  const field = useRef<HTMLInputElement>(null);
  const choice = useLinkChoice(link);
  const { url } = choice.link;
  const [copiedUrl, setCopiedUrl] = useState<string>();
  const qrCode = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 2 }))}`,
    [url],
  );
  const copy = () => {
    field.current?.select();
    // Plain http, as on a LAN, has no Clipboard API; this works everywhere.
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
        <Reach choice={choice} />
        {reachOf(location.href) !== 'anyone' && <TunnelForm choice={choice} />}
      </div>
      <img src={qrCode} alt="QR code of the link" width="132" height="132" />
    </div>
  );
}
