// Random events hit the pages of a lobby. No match may get two winners, and once the storm of events stops, the pages
// must agree on one state, with the right score.
import { expect, test } from 'vitest';
import { SeededRandom } from '../../src/fixed/random';
import { isGuestSeat, isSeatInMatch } from '../../src/match/lobby';
import { STANDARD_SETUP } from '../../src/match/setup';
import { sortSeatsForRejoin } from '../../src/ui/online/seat-index';
import { STANDARD_CONTENT, confirmedHashes, openLobbyWithGuest, contentWithRules } from './lobby-rig';

const SEEDS = Number(process.env.STORM_SEEDS ?? 6);
const FIRST_SEED = Number(process.env.STORM_FIRST_SEED ?? 1);
const EVENTS_PER_SEED = 50;
const MAX_PAGES = 5;

/** The gaps between events. Some fall inside one round trip, and some outlast a countdown. */
const GAPS_MS = [0, 8, 40, 100, 300, 1000, 3100];

/** Absences just short of and just past the times that decide a claim. */
const ABSENCES_MS = [16_000, 55_000, 70_000, 80_000, 122_000, 122_000, 200_000];
const OTHER_CONTENT = contentWithRules((ruleset) => (ruleset.Map.name = 'Elsewhere'));

const openPages = (party) => party.pages.filter(({ lobby }) => lobby?.isOpen);

/** The page whose seat a new tab of this page's browser would take. */
function pageToReopen(party, { browser }) {
  const entries = party.pages
    .filter((page) => page.browser === browser && !page.lobby && page.disk.seat)
    .map((page) => {
      const seat = JSON.parse(page.disk.seat);
      const hostToken = page === party.host ? 'token' : undefined;
      return { page, hostToken, isGuest: isGuestSeat(seat), isInMatch: isSeatInMatch(seat) };
    });
  return sortSeatsForRejoin(entries, null)[0]?.page;
}

function eventsFor(party, random) {
  const pick = (list) => list[random.below(list.length)];
  const anyone = () => pick(openPages(party));
  const players = () => openPages(party).filter(({ lobby }) => lobby.played?.isOver === false);
  const playing = () => pick(players())?.lobby.played;
  const idleHost = () => (party.host.lobby?.isBetweenMatches ? party.host.lobby.role : undefined);
  const bothReady = () => openPages(party).forEach(({ lobby }) => lobby.setReady(true));
  const reopen = () => party.pages.forEach((page) => page.lobby ?? page.open());
  const heal = () => {
    party.network.conditions.lossPercent = 2;
    for (const page of party.pages) party.setCut(page, false);
  };
  const join = (browser) => party.pages.length < MAX_PAGES && party.join('', { waitMs: 0, browser });
  const seatSomeone = () => {
    const { terms, members } = idleHost()?.state ?? {};
    if (terms?.guestId === null && members.length > 1) idleHost().giveSeat(members[1].id);
  };
  const stop = (page) =>
    page && pick([() => page.close(), () => page.crash(), () => party.setCut(page, true)])();
  const claim = () => players().forEach(({ lobby }) => random.chance(70) && lobby.played.claim());
  return {
    bothReady,
    reopen,
    heal,
    claim,
    async start() {
      heal();
      reopen();
      await party.wait(1000);
      seatSomeone();
      await party.wait(600);
      bothReady();
      await party.wait(pick([3000, 3200, 4000]));
    },
    async stayAway() {
      stop(pick(players()));
      if (random.chance(25)) stop(pick(players()));
      await party.wait(
        players().length === 2 && !players().some(({ isCut }) => isCut) ? 0 : pick(ABSENCES_MS),
      );
      claim();
    },
    join: () => join(),
    secondTab: () => join(pick(party.pages).browser),
    openLink: () => pageToReopen(party, pick(party.pages))?.open(),
    close: () => anyone()?.close(),
    crash: () => anyone()?.crash(),
    reload: (page = anyone()) => [page?.close(), page?.open()],
    leave: () => pick(openPages(party).filter((page) => page !== party.host))?.leave(),
    cut: () => (party.network.conditions.lossPercent = 100),
    pullCable: () => party.setCut(pick(party.pages), true),
    unready: () => anyone()?.lobby.setReady(false),
    dismiss: () => anyone()?.lobby.dismissMatch(),
    chat: () => anyone()?.lobby.sendChat('hello'),
    giveSeat: () => idleHost()?.giveSeat(pick(idleHost().state.members).id || null),
    swapSides: () => idleHost()?.swapSides(),
    changeSetup: () => idleHost()?.changeSetup({ ...STANDARD_SETUP, truceSeconds: random.below(3) }),
    changeMap: () => idleHost()?.changeContent(pick([STANDARD_CONTENT, OTHER_CONTENT])),
    pause: () => playing()?.setPausing(random.chance(50)),
    flipBit: () => playing()?.world.forts.shotCount.fill(random.below(9), 0, 1),
    surrender: () => playing()?.issueCommand({ kind: 'surrender' }),
  };
}

/** The winners that anyone has been shown, on a screen or in a replay. A match may only ever have one. */
class Winners {
  byOffer = new Map();
  private readonly readFiles = new WeakSet();

  constructor(private readonly party) {}

  check() {
    for (const page of this.party.pages) {
      const { match } = page.lobby ?? {};
      if (match?.isOver) this.note((match.record ?? match).ticket.terms.offer, match.outcome);
      for (const [offer, file] of Object.entries(page.disk.replays)) {
        if (!this.readFiles.has(file)) this.note(Number(offer), page.storedOutcome(offer));
        this.readFiles.add(file);
      }
    }
  }

  private note(offer, outcome) {
    if (!outcome || outcome.reason === 'unconfirmed') return;
    if (!this.byOffer.has(offer)) this.byOffer.set(offer, outcome.winner);
    if (outcome.winner !== this.byOffer.get(offer)) expect.fail(`Match ${offer} has a second winner.`);
  }
}

test.each(Array.from({ length: SEEDS }, (_, at) => at + FIRST_SEED))(
  'all pages agree after the random events of seed %i',
  { timeout: 120_000 },
  async (seed) => {
    const random = new SeededRandom(seed);
    const { party, host } = await openLobbyWithGuest({ seed, isServerLocal: random.chance(40) });
    const winners = new Winners(party);
    const events = eventsFor(party, random);
    const frequent = ['start', 'start', 'start', 'stayAway', 'stayAway', 'surrender', 'surrender', 'reopen'];
    const names = [...Object.keys(events), ...frequent];
    /** The settings of each match, by its offer. */
    const played = new Map();
    /** The matches that the score is of: those that were settled since the seat last went to somebody else. */
    let counted = new Set();
    let lastGuestId = host.lobby.state.terms.guestId;
    let unsettledOffer;
    party.onStep = () => {
      winners.check();
      if (!host.lobby) return;
      const { terms, match } = host.lobby.state;
      if (terms.guestId !== null && terms.guestId !== lastGuestId)
        [counted, lastGuestId] = [new Set(), terms.guestId];
      if (!match) return;
      const { offer, guestId } = match.ticket.terms;
      played.set(offer, match.ticket.terms);
      const isUnsettled = match.isLive || match.ending?.reason === 'unconfirmed';
      if (!isUnsettled && offer === unsettledOffer && guestId === lastGuestId) counted.add(offer);
      unsettledOffer = isUnsettled ? offer : undefined;
    };
    for (let count = 0; count < EVENTS_PER_SEED; count++) {
      await events[names[random.below(names.length)]]();
      party.onStep();
      await party.wait(GAPS_MS[random.below(GAPS_MS.length)]);
    }

    events.heal();
    events.reopen();
    await party.wait(12_000);
    for (const { lobby } of party.pages) lobby.played?.setPausing(false);
    await party.wait(2000);
    if (host.lobby.state.match?.isLive) {
      expect(confirmedHashes(...party.pages).hashes.size).toBe(1);
      host.match.issueCommand({ kind: 'surrender' });
      await party.wait(2500);
    }

    const { state, content, chat } = host.lobby;
    for (const { lobby, exitReasons, notices } of party.pages) {
      expect([lobby.state, lobby.content.id, exitReasons]).toEqual([state, content.id, []]);
      expect([lobby.isBetweenMatches, lobby.match?.isOver ?? true]).toEqual([true, true]);
      expect(notices).not.toContainEqual({ kind: 'match-not-kept' });
      expect(lobby.chat.length).toBeLessThanOrEqual(chat.length);
    }
    // Now that they have met again, both players of each match have stored the same end.
    for (const [offer, { guestId }] of played) {
      const guest = party.pages.find(({ lobby }) => lobby.role.id === guestId);
      if (guest.disk.replays[offer]) expect(guest.storedOutcome(offer)).toEqual(host.storedOutcome(offer));
      expect(host.storedOutcome(offer)).toBeDefined();
    }
    const winsOf = (isHost) =>
      [...counted].filter((offer) => {
        const winner = winners.byOffer.get(offer);
        return winner !== null && (winner === played.get(offer).hostSide) === isHost;
      }).length;
    expect([state.hostWins, state.guestWins]).toEqual([winsOf(true), winsOf(false)]);

    const guest = party.pages.at(-1);
    host.lobby.role.giveSeat(guest.lobby.role.id);
    await party.wait();
    await party.play(guest);
    expect([confirmedHashes(...party.pages).hashes.size, guest.match.isOver]).toEqual([1, false]);

    // The host goes for good, whatever the guest is doing.
    await events[['stayAway', 'leave', 'surrender', 'pause', 'chat'][random.below(5)]]();
    if (!host.lobby) host.open();
    await host.leave();
    events.heal();
    if (!guest.lobby) guest.open();
    await party.wait(125_000);
    guest.lobby.played?.claim();
    winners.check();
  },
);
