import { useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { tunnelCommand, type LobbyLink } from '../lobby-link';
import './invitation.css';

const LIMITED_REACH = {
  'this-computer': 'This link works on this computer only.',
  'this-network': 'This link works on your own network only.',
};

function Reach({ link }: { link: LobbyLink }) {
  if (link.reach === 'anyone') return <p>Whoever opens this link first takes the other seat.</p>;
  return (
    <p>
      <strong>{LIMITED_REACH[link.reach]}</strong> For a friend elsewhere, run this beside the server, and
      create the lobby at the address that it prints: <code>{tunnelCommand(link)}</code>
    </p>
  );
}

export function Invitation({ link }: { link: LobbyLink }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const qrCode = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(renderSVG(link.url, { border: 2 }))}`,
    [link],
  );
  const copy = () => {
    field.current?.select();
    // Plain http, as on a LAN, has no Clipboard API; this works everywhere.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="invitation">
      <div>
        <label for="lobby-link">Lobby link</label>
        <div class="row">
          <input
            id="lobby-link"
            ref={field}
            readOnly
            value={link.url}
            onFocus={() => field.current?.select()}
          />
          <button onClick={copy}>{isCopied ? 'Copied' : 'Copy'}</button>
        </div>
        <Reach link={link} />
      </div>
      <img src={qrCode} alt="QR code of the link" width="132" height="132" />
    </div>
  );
}
