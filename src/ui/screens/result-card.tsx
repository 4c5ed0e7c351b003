import { useEffect, useState } from 'preact/hooks';
import type { DeclaredEnding, Match } from '../../match/match';
import { opposingTeam, type LossCause, type MatchResult } from '../../sim';
import { playerOrTeamNames, formatClock } from '../../view/player-text';
import type { App } from '../app';
import { watchValue } from '../clock';
import { trackModuleLoad } from '../loading';
import { describeError } from '../errors';
import { useAsyncResult } from '../widgets/hooks';
import { LeaveButton } from './confirm-dialog';
import { LazyOfflineComponent, LazyOnlineComponent } from './slots';
import './result-card.css';

const LOSS_PHRASES: Partial<Record<LossCause, string>> = {
  burnt: "'s reactor burnt",
  fallen: "'s reactor fell",
  'cut-off': "'s reactor was cut off from the ground",
  surrender: ' surrendered',
  time: "'s reactor was the more damaged when time ran out",
};

const NO_WINNER: Partial<Record<DeclaredEnding['reason'], string>> = {
  unconfirmed: "The two players' pages have not agreed on how it ended, so it scores nothing.",
  surrendered: 'Both players gave up.',
};

/** How long the statistics wait for the reactor's blast. Their style sheet also hides them during its slow replay. */
const BLAST_MS = 2500;

const TITLE_CLASSES: Partial<Record<string, string>> = { Victory: 'victory', Defeat: 'defeat' };

type Names = readonly string[];

function describeResult({ winner, cause, tick }: MatchResult, names: Names) {
  const when = `after ${formatClock(tick)}`;
  if (winner === null)
    return cause === 'time' ? `Time ran out ${when}.` : `Both sides lost at once, ${when}.`;
  const ending = LOSS_PHRASES[cause] ?? "'s reactor was destroyed";
  return `${names[winner]} wins: ${names[opposingTeam(winner)]}${ending}, ${when}.`;
}

function describeEnding({ winner, reason }: DeclaredEnding, names: Names) {
  if (winner === null) return NO_WINNER[reason] ?? 'Nobody wins.';
  return `${names[winner]} wins: ${names[opposingTeam(winner)]} ${reason === 'claimed' ? 'stayed away' : reason}.`;
}

function headline({ outcome, ending, team, isWatchOnly }: Match) {
  const { winner = null } = outcome ?? {};
  if (ending?.reason === 'unconfirmed') return 'Result unconfirmed';
  if (ending?.winner === null) return 'Match abandoned';
  if (isWatchOnly) return 'Match over';
  return winner === null ? 'Draw' : winner === team ? 'Victory' : 'Defeat';
}

function DelayedStatistics({ app, match, names }: { app: App; match: Match; names: Names }) {
  // An alert that is already up, such as that the opponent left, matters more than the failed download.
  const showFailure = (error: unknown) => void (app.alert ?? app.showAlert(describeError(error)));
  const loaded = useAsyncResult(() => trackModuleLoad(import('../results/figures')).catch(showFailure));
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    const { cause = 'surrender' } = match.result ?? {};
    const timer = setTimeout(setIsDue, cause === 'surrender' || cause === 'time' ? 0 : BLAST_MS, true);
    return () => clearTimeout(timer);
  }, [match]);
  return loaded && isDue ? <loaded.MatchStatsPanel match={match} sideNames={names} /> : null;
}

export function MatchResultCard({ app, match }: { app: App; match: Match }) {
  const names = playerOrTeamNames(match.names);
  // Online, a result may be confirmed or overruled after the match has ended.
  const title = watchValue(() => headline(match));
  const summary = watchValue(() => {
    const { result, ending } = match;
    return ending ? describeEnding(ending, names) : result && describeResult(result, names);
  });
  return (
    <>
      <section class={`card result ${TITLE_CLASSES[title] ?? ''}`} aria-label="Result">
        <h2>{title}</h2>
        <p role="status">{summary}</p>
        <LazyOnlineComponent app={app} part="ResultActions" />
        {app.offline && (
          <div class="row">
            <button class="primary" onClick={() => app.playAgain()}>
              {match.isWatchOnly ? 'Watch again' : 'Play again'}
            </button>
            <LazyOfflineComponent app={app} part="Actions" />
            <LeaveButton app={app} />
          </div>
        )}
      </section>
      <DelayedStatistics app={app} match={match} names={names} />
    </>
  );
}
