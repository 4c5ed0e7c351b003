// Two online sessions with their journals, on a lossy network, with a steady stream of commands.
import { PeerLink, RollbackSession, SimulatedNetwork } from '../../../net';
import { compileRules, type UncompiledRuleset } from '../../../src/content';
import { encodeCommand } from '../../../src/match/command-codec';
import { SimRollbackAdapter } from '../../../src/match/sim-rollback-adapter';
import { ALL_PLAYERS } from '../../../src/sim';

const UPDATE_INTERVAL_MS = 100;
const COMMAND_INTERVAL_MS = 500;

/** Returns a function that plays on until both sessions have agreed on a tick. */
export function run(ruleset: UncompiledRuleset): (tick: number) => Promise<void> {
  const rules = compileRules(ruleset, () => 'the rules');
  const network = new SimulatedNetwork({ seed: 1, rttMs: 80, jitterMs: 20, lossPercent: 2 });
  const { clock } = network;
  const players = ALL_PLAYERS.map((player) => {
    const link = new PeerLink(network.transports[player], clock);
    const journal = { store: { writeTail() {}, async writeCheckpoint() {} } };
    const game = new SimRollbackAdapter(rules);
    return {
      link,
      session: new RollbackSession({ game, localPlayer: player, link, clock, matchNumber: 1, journal }),
    };
  });
  return async (tick) => {
    while (players.some(({ session }) => session.stats.agreedTick < tick)) {
      network.advance(UPDATE_INTERVAL_MS);
      for (const { link, session } of players) {
        if (clock() % COMMAND_INTERVAL_MS === 0)
          session.queueInput(encodeCommand({ kind: 'send', x: clock() }));
        link.update();
        session.update();
        if (session.stats.desyncs > 0) throw new Error('The sessions desynced.');
      }
      // Let the promise of a checkpoint's write settle, as the journal waits for it.
      await Promise.resolve();
    }
  };
}
