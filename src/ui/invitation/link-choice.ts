import { signal } from '@preact/signals';
import { Memo } from '../browser/storage';
import { lobbyIdIn, relocated, type LobbyLink } from '../lobby-link';
import { checkAddress, type Verdict } from './check-address';
import { addressesIn } from './pasted-address';

/** What the host is told of an address. */
export interface Finding {
  readonly verdict: Verdict | 'checking' | 'no-address';
  readonly address: string;
}

/** The address that the host has chosen for a lobby's link: a tunnel's, or another of this machine's. */
export class LinkChoice {
  /** Of a pasted text that is not in the link. */
  readonly pasted = signal<Finding>();
  /** Of the tunnel that is in the link. */
  readonly tunnel = signal<Finding>();
  private latestPaste = 0;
  private readonly memos = {
    lanAddress: new Memo('strutfall.link.lan'),
    tunnel: new Memo('strutfall.link.tunnel'),
    /** The lobby for which that tunnel was last used. */
    lobbyId: new Memo('strutfall.link.lobby'),
  };

  constructor(private readonly usualLink: LobbyLink) {
    const address = this.memos.tunnel.read();
    if (address && this.memos.lobbyId.read() === lobbyIdIn(usualLink.url))
      this.tunnel.value = { address, verdict: 'checking' };
  }

  get link(): LobbyLink {
    const address = this.tunnel.value?.address ?? this.lanAddress;
    return address ? relocated(this.usualLink, address) : this.usualLink;
  }

  /** The chosen one, while this machine still has it. */
  get lanAddress(): string | undefined {
    return this.usualLink.lanAddresses?.find((address) => address === this.memos.lanAddress.read());
  }

  chooseLanAddress(address: string): void {
    this.memos.lanAddress.write(address);
  }

  /** Puts the first address in `text` that leads here into the link. An empty text takes the tunnel out. */
  async paste(text: string): Promise<void> {
    if (text.trim() === '') return this.useTunnel(undefined);
    const paste = ++this.latestPaste;
    const addresses = addressesIn(text);
    this.pasted.value = {
      address: addresses[0] ?? '',
      verdict: addresses.length > 0 ? 'checking' : 'no-address',
    };
    if (addresses.length === 0) return;
    const finding = await bestOf(addresses);
    if (paste !== this.latestPaste) return;
    if (finding.verdict === 'this-server') return this.useTunnel(finding);
    this.pasted.value = finding;
  }

  useTunnel(tunnel: Finding | undefined): void {
    this.latestPaste++;
    this.pasted.value = undefined;
    this.tunnel.value = tunnel;
    this.memos.tunnel.write(tunnel?.address ?? '');
    this.memos.lobbyId.write(lobbyIdIn(this.usualLink.url) ?? '');
  }

  /** A new lobby takes up the tunnel of an earlier one only if it still leads here. */
  async resume(): Promise<void> {
    const address = this.memos.tunnel.read();
    if (this.tunnel.value || !address) return this.recheck();
    const verdict = await checkAddress(address);
    if (this.latestPaste > 0) return;
    this.useTunnel(verdict === 'this-server' ? { address, verdict } : undefined);
  }

  async recheck(): Promise<void> {
    const tunnel = this.tunnel.value;
    if (!tunnel) return;
    const verdict = await checkAddress(tunnel.address);
    if (tunnel !== this.tunnel.value) return;
    this.tunnel.value = { ...tunnel, verdict };
  }
}

/** The first that leads here, else the first that answers at all, else the first. All are asked at once. */
async function bestOf(addresses: string[]): Promise<Finding> {
  const findings: Finding[] = [];
  for (const finding of addresses.map(async (address) => ({
    address,
    verdict: await checkAddress(address),
  }))) {
    findings.push(await finding);
    if (findings.at(-1)?.verdict === 'this-server') return finding;
  }
  return findings.find(({ verdict }) => verdict !== 'silent') ?? findings[0];
}
