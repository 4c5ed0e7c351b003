// Pages in a lobby on a simulated network, each with storage that outlasts it.
import { SimulatedNetwork } from '../../net';
import { readContent } from '../../src/cli/content-files';
import { HostLobby, packContent, unpackContent, VisitorLobby } from '../../src/match/lobby';
import { decodeReplay, Recorder } from '../../src/match/replay';

export const CONTENT = packContent({ ...readContent({}), modNames: [] });
const STEP_MS = 8;
const REDIAL_MS = 500;

class Page {
  lobby;
  partings = [];
  news = [];
  disk = {};
  dialledAtMs = -Infinity;

  constructor(
    readonly party: Party,
    readonly name: string,
    readonly make,
    readonly version = '1',
  ) {
    this.open();
  }

  open() {
    const { disk, party } = this;
    const store = {
      saveSeat: (seat) => (disk.seat = JSON.stringify(seat)),
      saveContent: (bytes) => (disk.content = bytes),
      keepMatch(offer, recorder) {
        if (disk.offer !== offer) Object.assign(disk, { offer, tail: undefined, checkpoint: undefined });
        recorder.onChange = () => (disk.replay = recorder.toFile());
        recorder.flush();
        return {
          writeTail: (bytes) => (disk.tail = bytes.slice()),
          writeCheckpoint: async (bytes) => void (disk.checkpoint = bytes.slice()),
        };
      },
    };
    const options = {
      store,
      name: this.name,
      version: this.version,
      clock: party.network.clock,
      wallClock: party.network.clock,
      makeToken: () => (++party.tokenCount * 7919).toString(16).padEnd(32, 'f'),
      onChange() {},
      onNews: (news) => this.news.push(news),
      onParting: (parting) => this.partings.push(parting),
    };
    const replay = disk.replay && decodeReplay(disk.replay);
    const recorder = replay && new Recorder(replay.header, replay);
    this.lobby = this.make(options, disk.seat && { ...disk, seat: JSON.parse(disk.seat), recorder });
  }

  close() {
    this.lobby.suspend();
    this.lobby = undefined;
  }

  /** With no goodbye, and no last save. */
  crash() {
    for (const transport of this.party.transportsOf.get(this) ?? []) transport.listen(undefined);
    this.lobby = undefined;
  }

  get match() {
    return this.lobby.match;
  }
}

export class Party {
  readonly network;
  readonly pages: Page[] = [];
  readonly transportsOf = new Map();
  tokenCount = 0;
  onStep;
  host: Page;

  constructor({ content = CONTENT, seed = 1, rttMs = 100, lossPercent = 2 } = {}) {
    this.network = new SimulatedNetwork({ seed, rttMs, jitterMs: rttMs / 10, lossPercent });
    this.host = this.addHost('Ada', content);
  }

  addHost(name, content = CONTENT) {
    this.pages.push(
      new Page(
        this,
        name,
        (options, kept) =>
          new HostLobby(options, kept?.content ? unpackContent(kept.content) : content, kept),
      ),
    );
    return this.pages.at(-1);
  }

  async join(name, { version = '1', waitMs = 1500 } = {}) {
    const page = new Page(this, name, (options, kept) => new VisitorLobby(options, kept), version);
    this.pages.push(page);
    await this.wait(waitMs);
    return page;
  }

  async wait(ms = 1500) {
    for (let elapsedMs = 0; elapsedMs < ms; elapsedMs += STEP_MS) {
      this.network.advance(STEP_MS);
      for (const page of this.pages) {
        page.lobby?.update();
        if (page.lobby?.wantsTransport) this.dial(page);
      }
      this.onStep?.();
      // Lets the journals hear that their checkpoints are written.
      if (elapsedMs % 400 === 0) await Promise.resolve();
    }
  }

  async play(guest) {
    for (const { lobby } of [this.host, guest]) lobby.setReady(true);
    await this.wait(5000);
  }

  private dial(page) {
    const nowMs = this.network.clock();
    if (
      !this.host.lobby ||
      this.network.conditions.lossPercent === 100 ||
      nowMs - page.dialledAtMs < REDIAL_MS
    )
      return;
    page.dialledAtMs = nowMs;
    const [near, far] = this.network.connect();
    for (const [owner, transport] of [
      [page, near],
      [this.host, far],
    ])
      this.transportsOf.set(owner, [...(this.transportsOf.get(owner) ?? []), transport]);
    this.host.lobby.receive(far);
    page.lobby.connect(near);
  }
}

export function withRules(change) {
  const ruleset = structuredClone(CONTENT.ruleset);
  change(ruleset);
  return packContent({ ...CONTENT, ruleset });
}

export async function meet(options = {}) {
  const party = new Party(options);
  return { party, host: party.host, guest: await party.join('Bo') };
}

export async function meetInMatch(options = {}) {
  const met = await meet(options);
  await met.party.play(met.guest);
  return met;
}

/** The latest tick that all these pages have confirmed, and their hashes of it. */
export function hashesOf(...pages) {
  const tick = Math.min(...pages.map(({ match }) => match.session.confirmedTick));
  return { tick, hashes: new Set(pages.map(({ match }) => match.session.hashAt(tick) ?? Math.random())) };
}
