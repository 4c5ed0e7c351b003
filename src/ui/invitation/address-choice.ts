import { signal } from '@preact/signals';
import { LocalStorageText } from '../browser/storage';
import { lobbyIdInUrl, lobbyLinkAt, type LobbyLink } from '../lobby-link';
import { probeInviteAddress, type AddressCheckResult } from './check-address';
import { findUrlsInText } from './pasted-address';

/** An address that the host has entered, and what is known of it. */
export interface CheckedInviteAddress {
  readonly status: AddressCheckResult | 'checking' | 'no-address';
  readonly address: string;
}

const storedLanAddress = new LocalStorageText('strutfall.link.lan');
const storedTunnel = new LocalStorageText('strutfall.link.tunnel');
/** The lobby for which the stored tunnel was last used. */
const storedLobbyId = new LocalStorageText('strutfall.link.lobby');

/** The address that the host has chosen for a lobby's link: a tunnel's, or another of this machine's. */
export class InviteAddressChoice {
  /** The address that was last pasted, while it is not in the link. */
  readonly pasted = signal<CheckedInviteAddress>();
  /** The tunnel that is in the link. */
  readonly tunnel = signal<CheckedInviteAddress>();
  private latestPaste = 0;

  constructor(private readonly defaultLink: LobbyLink) {
    const address = storedTunnel.read();
    if (address && storedLobbyId.read() === lobbyIdInUrl(defaultLink.url))
      this.tunnel.value = { address, status: 'checking' };
  }

  get link(): LobbyLink {
    const address = this.tunnel.value?.address ?? this.lanAddress;
    return address ? lobbyLinkAt(this.defaultLink, address) : this.defaultLink;
  }

  /** The chosen LAN address, while this machine still has it. */
  get lanAddress() {
    return this.defaultLink.lanAddresses?.find((address) => address === storedLanAddress.read());
  }

  chooseLanAddress(address: string): void {
    storedLanAddress.write(address);
  }

  /** Puts in the link the first address in `text` that leads to this server. An empty text removes the tunnel. */
  async paste(text: string) {
    if (text.trim() === '') return this.useTunnel(undefined);
    const paste = ++this.latestPaste;
    const addresses = findUrlsInText(text);
    const [first] = addresses;
    this.pasted.value = { address: first ?? '', status: first ? 'checking' : 'no-address' };
    if (!first) return;
    const checked = await bestOf(addresses);
    if (paste !== this.latestPaste) return;
    if (checked.status === 'this-server') return this.useTunnel(checked);
    this.pasted.value = checked;
  }

  useTunnel(tunnel: CheckedInviteAddress | undefined): void {
    this.latestPaste++;
    this.pasted.value = undefined;
    this.tunnel.value = tunnel;
    storedTunnel.write(tunnel?.address ?? '');
    storedLobbyId.write(lobbyIdInUrl(this.defaultLink.url) ?? '');
  }

  /** Restores the stored tunnel. A new lobby takes an earlier one's tunnel only if it still leads to this server. */
  async resume() {
    const address = storedTunnel.read();
    if (this.tunnel.value || !address) return this.recheck();
    const status = await probeInviteAddress(address);
    if (this.latestPaste > 0) return;
    this.useTunnel(status === 'this-server' ? { address, status } : undefined);
  }

  async recheck() {
    const tunnel = this.tunnel.value;
    if (!tunnel) return;
    const status = await probeInviteAddress(tunnel.address);
    if (tunnel === this.tunnel.value) this.tunnel.value = { ...tunnel, status };
  }
}

/** Checks all the addresses at once. Picks the first that leads to this server, else that answers, else the first. */
async function bestOf(addresses: string[]): Promise<CheckedInviteAddress> {
  const checks = addresses.map(async (address) => ({ address, status: await probeInviteAddress(address) }));
  for (const check of checks) if ((await check).status === 'this-server') return check;
  return (await Promise.all(checks)).find(({ status }) => status !== 'silent') ?? checks[0];
}
