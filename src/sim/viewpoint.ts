import { opposingTeam, type Fort, type Player, type Rules, type Team, type World } from './model';

/** A match as one player acts on it, for the computer player and the player's screen. */
export class Viewpoint {
  constructor(
    readonly world: World,
    readonly rules: Rules,
    readonly player: Player,
  ) {}

  get fort(): Fort {
    return this.world.fortOf(this.player);
  }

  get team(): Team {
    return this.world.teamOf(this.fort);
  }

  get facing(): 1 | -1 {
    return this.world.facingOf(this.fort);
  }

  /** The viewpoint of the other team's first player. */
  get enemy(): Viewpoint {
    return new Viewpoint(this.world, this.rules, this.world.firstPlayerOf(opposingTeam(this.team)));
  }
}
