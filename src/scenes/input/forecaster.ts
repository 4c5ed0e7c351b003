import { ONE } from '../../fixed';
import {
  LoadForecast,
  type Command,
  type ForecastStrut,
  type Id,
  type Player,
  type Rules,
  type World,
} from '../../sim';

/** Two ticks of the largest fort that a side may have. */
const STRUT_TICKS_A_FRAME = 8100;

/** Stresses from -1 to 1. */
export interface Forecast {
  readonly byId: ReadonlyMap<Id, number>;
  /** Of the struts that would be new, in the plan's order. */
  readonly fresh: readonly number[];
  readonly worst: number;
  /** Whether a new strut would be in no triangle. */
  readonly isUnbraced: boolean;
}

/** Keeps a forecast of what the player is drafting, with a frame's worth of work at a time. */
export class Forecaster {
  private readonly load: LoadForecast;
  private latest: Forecast | undefined;
  private isUnderWay = false;

  constructor(rules: Rules) {
    this.load = new LoadForecast(rules);
  }

  /** Call once a frame. One forecast is finished before the next begins, so that a moving cursor cannot starve it. */
  follow(world: World, player: Player, draft: Command | undefined): Forecast | undefined {
    this.isUnderWay = draft !== undefined && (this.isUnderWay || this.load.begin(world, player, draft));
    if (!this.isUnderWay) this.latest = undefined;
    else if (this.load.advance(STRUT_TICKS_A_FRAME)) {
      this.isUnderWay = false;
      this.latest = summarise(this.load.results());
    }
    return this.latest;
  }
}

function summarise(struts: readonly ForecastStrut[]): Forecast {
  const byId = new Map<Id, number>();
  let worst = 0;
  for (const { id, stress } of struts) {
    byId.set(id, stress / ONE);
    worst = Math.max(worst, Math.abs(stress) / ONE);
  }
  const fresh = struts.filter(({ isNew }) => isNew);
  return {
    byId,
    fresh: fresh.map(({ stress }) => stress / ONE),
    worst,
    isUnbraced: fresh.some(({ isUnbraced }) => isUnbraced),
  };
}
