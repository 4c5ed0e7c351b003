// Random things happen to a party. Once they stop, it must come to one lobby, with the right score.
import { expect, test } from 'vitest';
import { Random } from '../../src/fixed/random';
import { STANDARD_SETUP } from '../../src/match/setup';
import { CONTENT, hashesOf, meet, withRules } from './lobby-rig';

const SEEDS = Number(process.env.STORM_SEEDS ?? 2);
const EVENTS_PER_SEED = 40;
const MOST_PAGES = 4;

/** Some fall inside one round trip, and some outlast a countdown. */
const GAPS_MS = [0, 8, 40, 100, 300, 1000, 3100];
const ELSEWHERE = withRules((ruleset) => (ruleset.Map.name = 'Elsewhere'));

const openPages = (party) => party.pages.filter(({ lobby }) => lobby?.isOpen);

function eventsFor(party, random) {
  const pick = (list) => list[random.below(list.length)];
  const anyone = () => pick(openPages(party));
  const playing = () =>
    pick(openPages(party).filter(({ lobby }) => lobby.played?.isOver === false))?.lobby.played;
  const usher = () => (party.host.lobby?.isBetweenMatches ? party.host.lobby : undefined);
  const bothReady = () => openPages(party).forEach(({ lobby }) => lobby.setReady(true));
  const reopen = () => party.pages.forEach((page) => page.lobby ?? page.open());
  const heal = () => (party.network.conditions.lossPercent = 2);
  return {
    bothReady,
    reopen,
    heal,
    start: async () => [heal(), reopen(), await party.wait(1000), bothReady(), await party.wait(3000)],
    join: () => party.pages.length < MOST_PAGES && party.join('', { waitMs: 0 }),
    close: () => anyone()?.close(),
    crash: () => anyone()?.crash(),
    reload: (page = anyone()) => [page?.close(), page?.open()],
    cut: () => (party.network.conditions.lossPercent = 100),
    unready: () => anyone()?.lobby.setReady(false),
    dismiss: () => anyone()?.lobby.dismissMatch(),
    chat: () => anyone()?.lobby.say('hello'),
    giveSeat: () =>
      usher()?.giveSeat(
        pick([
          null,
          ...usher()
            .state.members.slice(1)
            .map(({ id }) => id),
        ]),
      ),
    swapSides: () => usher()?.swapSides(),
    changeSetup: () => usher()?.changeSetup({ ...STANDARD_SETUP, truceSeconds: random.below(3) }),
    changeMap: () => usher()?.changeContent(pick([CONTENT, ELSEWHERE])),
    pause: () => playing()?.setPausing(random.chance(50)),
    flipBit: () => playing()?.world.teams.shotCount.fill(random.below(9), 0, 1),
    surrender: () => playing()?.order({ kind: 'surrender' }),
  };
}

/** Notes whether the host won, by match. All pages must show the same, and none of these events forfeits one. */
function noteWinners(party, winners) {
  for (const { lobby } of party.pages) {
    const { match } = lobby ?? {};
    if (!match?.isOver) continue;
    expect(match.ending).toBeUndefined();
    const { offer, hostSide } = (match.notes ?? match).ticket.terms;
    const { winner } = match.result;
    const isHosts = winner === null ? null : winner === hostSide;
    if (!winners.has(offer)) winners.set(offer, isHosts);
    expect(isHosts).toBe(winners.get(offer));
  }
}

test.each(Array.from({ length: SEEDS }, (_, at) => at + 1))(
  'a party settles after storm %i',
  { timeout: 120_000 },
  async (seed) => {
    const random = new Random(seed);
    const { party, host } = await meet({ seed });
    const winners = new Map();
    const events = eventsFor(party, random);
    const names = [...Object.keys(events), 'start', 'start', 'surrender', 'surrender', 'reopen'];
    /** The matches that the score is of: those since the seat last went to somebody else. */
    let counted = new Set();
    let lastGuestId = host.lobby.state.terms.guestId;
    party.onStep = () => {
      noteWinners(party, winners);
      if (!host.lobby) return;
      const { terms, match } = host.lobby.state;
      if (terms.guestId !== null && terms.guestId !== lastGuestId)
        [counted, lastGuestId] = [new Set(), terms.guestId];
      if (match?.isLive) counted.add(match.ticket.terms.offer);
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
      expect(hashesOf(...party.pages).hashes.size).toBe(1);
      host.match.order({ kind: 'surrender' });
      await party.wait(2500);
    }

    const { state, content, chat } = host.lobby;
    for (const { lobby, partings, news } of party.pages) {
      expect([lobby.state, lobby.content.id, partings]).toEqual([state, content.id, []]);
      expect([lobby.isBetweenMatches, lobby.match?.isOver ?? true]).toEqual([true, true]);
      expect(news).not.toContainEqual({ kind: 'match-not-kept' });
      expect(lobby.chat.length).toBeLessThanOrEqual(chat.length);
    }
    const wins = (byHost) => [...counted].filter((offer) => winners.get(offer) === byHost).length;
    expect([state.hostWins, state.guestWins]).toEqual([wins(true), wins(false)]);

    const guest = party.pages.at(-1);
    host.lobby.giveSeat(guest.lobby.id);
    await party.wait();
    await party.play(guest);
    expect([hashesOf(...party.pages).hashes.size, guest.match.isOver]).toEqual([1, false]);
  },
);
