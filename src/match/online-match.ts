import { RollbackSession, type Clock, type Link, type Session } from '../../net';
import type { MatchOptions, Rules, Side } from '../sim';
import { explainDesync } from './desync-report';
import { Match } from './match';

export class OnlineMatch extends Match {
  readonly session: Session;

  constructor(
    rules: Rules,
    options: MatchOptions,
    side: Side,
    via: { link: Link; clock: Clock; match: number },
  ) {
    super(rules, options, side);
    this.session = new RollbackSession({
      ...via,
      game: this.game,
      localPlayer: side,
      onDesync: (desync) => (this.desync = explainDesync(desync)),
    });
  }
}
