import { useEffect, useState } from 'preact/hooks';
import type { Ending, Match } from '../../match/match';
import { opposingTeam, type LossCause, type MatchResult } from '../../sim';
import { distinctNames, formatClock } from '../../view/words';
import type { App } from '../app';
import { watch } from '../clock';
import { fetchCode } from '../loading';
import { describeError } from '../notice';
import type * as Results from '../results/figures';
import { OfflinePart, RoomPart } from './parts';
import './result-card.css';

const ENDINGS: Partial<Record<LossCause, string>> = {
  burnt: "'s reactor burnt",
  fallen: "'s reactor fell",
  'cut-off': "'s reactor was cut off from the ground",
  surrender: ' surrendered',
  time: "'s reactor was the more damaged when time ran out",
};

const NO_WINNER: Partial<Record<Ending['reason'], string>> = {
  unconfirmed: "The two players' pages have not agreed on how it ended, so it scores nothing.",
  surrendered: 'Both players gave up.',
};

/** The figures wait for the reactor's blast; and for its slow replay, by their style sheet. */
const BLAST_MS = 2500;

const MOODS: Partial<Record<string, string>> = { Victory: 'victory', Defeat: 'defeat' };

type Names = readonly string[];

function describeResult({ winner, cause, tick }: MatchResult, names: Names): string {
  const when = `after ${formatClock(tick)}`;
  if (winner === null)
    return cause === 'time' ? `Time ran out ${when}.` : `Both sides lost at once, ${when}.`;
  const ending = ENDINGS[cause] ?? "'s reactor was destroyed";
  return `${names[winner]} wins: ${names[opposingTeam(winner)]}${ending}, ${when}.`;
}

function describeEnding({ winner, reason }: Ending, names: Names): string {
  if (winner === null) return NO_WINNER[reason] ?? 'Nobody wins.';
  return `${names[winner]} wins: ${names[opposingTeam(winner)]} ${reason === 'claimed' ? 'stayed away' : reason}.`;
}

function headline({ result, ending, team, isWatchOnly }: Match): string {
  const { winner = null } = ending ?? result ?? {};
  if (ending?.reason === 'unconfirmed') return 'Result unconfirmed';
  if (ending?.winner === null) return 'Match abandoned';
  if (isWatchOnly) return 'Match over';
  return winner === null ? 'Draw' : winner === team ? 'Victory' : 'Defeat';
}

function LateFigures({ app, match, names }: { app: App; match: Match; names: Names }) {
  const [loaded, setLoaded] = useState<typeof Results>();
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    // News of the opponent matters more than that the server went with them.
    const complain = (error: unknown) => app.alert ?? app.say(describeError(error));
    fetchCode(import('../results/figures')).then(setLoaded, complain);
    const { cause = 'surrender' } = match.result ?? {};
    const timer = setTimeout(setIsDue, cause === 'surrender' || cause === 'time' ? 0 : BLAST_MS, true);
    return () => clearTimeout(timer);
  }, [match]);
  return loaded && isDue ? <loaded.Figures match={match} sideNames={names} /> : null;
}

export function ResultCard({ app, match }: { app: App; match: Match }) {
  const names = distinctNames(match.names);
  // Online, a result may be confirmed or overruled after the match has ended.
  const title = watch(() => headline(match));
  const summary = watch(() => {
    const { result, ending } = match;
    return ending ? describeEnding(ending, names) : result && describeResult(result, names);
  });
  return (
    <>
      <section class={`card result ${MOODS[title] ?? ''}`} aria-label="Result">
        {' '}
        <h2>{title}</h2>
        <p role="status">{summary}</p>
        <RoomPart app={app} part="ResultActions" />
        {app.offline && (
          <div class="row">
            <button class="primary" onClick={() => app.playAgain()}>
              {match.isWatchOnly ? 'Watch again' : 'Play again'}
            </button>
            <OfflinePart app={app} part="Actions" />
            <button onClick={() => app.quit()}>Leave</button>
          </div>
        )}
      </section>
      <LateFigures app={app} match={match} names={names} />
    </>
  );
}
