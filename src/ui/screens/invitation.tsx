import { useMemo, useRef, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import type { LobbyLink } from '../lobby-link';

const REACH: Record<LobbyLink['reach'], string> = {
  'this-computer': 'This link works on this computer only, as the server has no network address.',
  'this-network':
    'This link works on your own network only. For a friend elsewhere, open the game through a tunnel.',
  anyone: 'Whoever opens this link first takes the other seat.',
};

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
        <p>{REACH[link.reach]}</p>
      </div>
      <img src={qrCode} alt="QR code of the link" width="132" height="132" />
    </div>
  );
}
