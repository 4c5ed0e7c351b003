// Pages in a lobby on a simulated network, each with storage that outlasts it.
import * as v from 'valibot';
import { SimulatedNetwork } from '../../net';
import { readContentFromDisk } from '../../src/cli/content-files';
import { encodeJson } from '../../src/match/json-message';
import {
  openHostLobby,
  openVisitorLobby,
  packContent,
  SavedSeatSchema,
  unpackContent,
} from '../../src/match/lobby';
import { decodeReplay, ReplayRecorder } from '../../src/match/replay';

export const STANDARD_CONTENT = packContent({ ...readContentFromDisk({}), modNames: [] });
const STEP_MS = 8;
const REDIAL_MS = 500;

/** A page takes a while to notice what the server shows. */
const SERVER_POLL_MS = 4000;

function recorderOf(file) {
  const replay = file && decodeReplay(file);
  return replay && new ReplayRecorder(replay.header, replay);
}

/** A transport that carries nothing while `isCut`: packets are lost, and what is reliable waits. */
class CuttableTransport {
  private waiting = [];

  constructor(
    private readonly inner,
    private readonly isCut,
  ) {}

  listen = (listener) => this.inner.listen(listener);
  sendPacket = (bytes) => this.isCut() || this.inner.sendPacket(bytes);
  sendFragment = (bytes) => this.deliver(() => this.inner.sendFragment(bytes));
  close = () => this.deliver(() => this.inner.close());

  deliver(...sends) {
    this.waiting.push(...sends);
    if (!this.isCut()) for (const send of this.waiting.splice(0)) send();
  }
}

class Page {
  lobby;
  exitReasons = [];
  notices = [];
  changeCount = 0;
  disk = { replays: {} };
  /** Whether this page's own connection is down. */
  isCut = false;
  dialledAtMs = -Infinity;

  constructor(
    readonly party: SimulatedLobby,
    readonly name: string,
    readonly make,
    readonly version = '1',
    /** Pages with the same `browser` are tabs of one browser. */
    readonly browser = {},
  ) {
    this.open();
  }

  open() {
    const { disk, party } = this;
    const store = {
      saveSeat: (seat) => (disk.seat = JSON.stringify(seat)),
      saveContent: (bytes) => (disk.content = bytes),
      saveOutcome(offer, ending) {
        const recorder = recorderOf(disk.replays[offer]);
        recorder?.setOutcome(ending);
        if (recorder) disk.replays[offer] = recorder.toFile();
      },
      keepMatch(offer, recorder) {
        if (disk.offer !== offer) Object.assign(disk, { offer, tail: undefined, checkpoint: undefined });
        recorder.onChange = () => (disk.replays[offer] = recorder.toFile());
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
      onEvent: (event) => {
        if (event.kind === 'changed') this.changeCount++;
        if (event.kind === 'notice') this.notices.push(event.notice);
        if (event.kind === 'exit') this.exitReasons.push(event.reason);
      },
    };
    const seat = disk.seat && v.parse(SavedSeatSchema, JSON.parse(disk.seat));
    const recorder = recorderOf(disk.replays[seat?.play?.ticket.terms.offer]);
    this.lobby = this.make(options, seat && { ...disk, seat, recorder });
  }

  close() {
    this.lobby.suspend();
    this.lobby = undefined;
  }

  /** Closes the page with no goodbye, and no last save. */
  crash() {
    for (const transport of this.party.transportsOf.get(this) ?? []) transport.listen(undefined);
    this.lobby = undefined;
  }

  get match() {
    return this.lobby.match;
  }

  /** How the stored replay of a match ends, by default the latest. Undefined if it does not. */
  storedOutcome(offer = Object.keys(this.disk.replays).at(-1)) {
    const recorder = recorderOf(this.disk.replays[offer]);
    return recorder?.ending ?? recorder?.result;
  }

  /** Presses Leave, and closes the page once the lobby has said its goodbyes. */
  async leave() {
    this.lobby.leave();
    while (this.lobby.isLeaving) await this.party.wait(STEP_MS);
    this.lobby = undefined;
  }
}

/** A host and any number of visitors on one simulated network. */
export class SimulatedLobby {
  readonly network;
  readonly pages: Page[] = [];
  readonly transportsOf = new Map();
  tokenCount = 0;
  onStep;
  host: Page;
  /** Whether the server is on the host's own machine, as `npm start` has it. */
  readonly isServerLocal;

  constructor({
    content = STANDARD_CONTENT,
    seed = 1,
    rttMs = 100,
    lossPercent = 2,
    isServerLocal = false,
  } = {}) {
    this.isServerLocal = isServerLocal;
    this.network = new SimulatedNetwork({ seed, rttMs, jitterMs: rttMs / 10, lossPercent });
    this.host = this.addHost('Ada', content);
  }

  addHost(name, content = STANDARD_CONTENT) {
    this.pages.push(
      new Page(this, name, (options, saved) =>
        openHostLobby(options, saved?.content ? unpackContent(saved.content) : content, saved),
      ),
    );
    return this.pages.at(-1);
  }

  async join(name, { version = '1', waitMs = 1500, browser = {} } = {}) {
    const page = new Page(this, name, (options, saved) => openVisitorLobby(options, saved), version, browser);
    this.pages.push(page);
    await this.wait(waitMs);
    return page;
  }

  async wait(ms = 1500) {
    for (let elapsedMs = 0; elapsedMs < ms; elapsedMs += STEP_MS) {
      this.network.advance(STEP_MS);
      for (const page of this.pages) {
        if (page.lobby && this.network.clock() % SERVER_POLL_MS === 0)
          page.lobby.serverAttendance = this.serverAttendanceOf(page);
        page.lobby?.update();
        if (page.lobby?.role?.wantsTransport) this.dial(page);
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

  setCut(page, isCut) {
    page.isCut = isCut;
    for (const transports of this.transportsOf.values())
      for (const transport of transports) transport.deliver();
  }

  private isOnline(page) {
    return !page.isCut && this.network.conditions.lossPercent < 100;
  }

  private serverAttendanceOf(page) {
    const { host, isServerLocal } = this;
    if (page === host) return isServerLocal ? 'unknown' : this.isOnline(host) ? 'present' : 'offline';
    const reachesServer = this.isOnline(page) && (!isServerLocal || this.isOnline(host));
    return reachesServer && !(host.lobby && this.isOnline(host)) ? 'present' : 'offline';
  }

  private dial(page) {
    const { host } = this;
    const nowMs = this.network.clock();
    if (!host.lobby || ![page, host].every((each) => this.isOnline(each))) return;
    if (nowMs - page.dialledAtMs < REDIAL_MS) return;
    page.dialledAtMs = nowMs;
    const [near, far] = this.network
      .connect()
      .map((end) => new CuttableTransport(end, () => page.isCut || host.isCut));
    for (const [owner, transport] of [
      [page, near],
      [this.host, far],
    ])
      this.transportsOf.set(owner, [...(this.transportsOf.get(owner) ?? []), transport]);
    this.host.lobby.role.accept(far);
    page.lobby.role.connect(near);
  }
}

export function contentWithRules(change) {
  const ruleset = structuredClone(STANDARD_CONTENT.ruleset);
  change(ruleset);
  return packContent({ ...STANDARD_CONTENT, ruleset });
}

export async function openLobbyWithGuest(options = {}) {
  const party = new SimulatedLobby(options);
  return { party, host: party.host, guest: await party.join('Bo') };
}

export async function openLobbyInMatch(options = {}) {
  const rig = await openLobbyWithGuest(options);
  await rig.party.play(rig.guest);
  return rig;
}

/** The latest tick that all these pages have confirmed, and their hashes of it. */
export function confirmedHashes(...pages) {
  const tick = Math.min(...pages.map(({ match }) => match.session.confirmedTick));
  return { tick, hashes: new Set(pages.map(({ match }) => match.session.hashAt(tick) ?? Math.random())) };
}

/** Sends the opponent the report that a page with a proved claim would send. */
export function sendFalseClaim({ lobby }) {
  const report = { act: 'claimed', result: null, attendance: 'present', isFinal: true };
  const status = { offer: lobby.played.offer, pausesTaken: 0, isPausing: false, report };
  lobby.mainLink.sendMessage('status', encodeJson(status));
}
