import { ONE } from '../../fixed';
import { StressForecastSimulation } from '../../sim';
import type { Command, ForecastStrut, Player, Rules, World } from '../../sim';

/** The forecast's work in one frame, in struts times ticks: two ticks of the largest fort allowed. */
const STRUT_TICKS_A_FRAME = 8100;

/** Forecasts the load on the fort if the previewed command were given, spreading the work over frames. */
export class StressForecaster {
  private readonly load: StressForecastSimulation;
  private latest: StressForecastSummary | undefined;
  private isUnderWay = false;

  constructor(rules: Rules) {
    this.load = new StressForecastSimulation(rules);
  }

  /** Call once a frame. Each forecast finishes before the next begins, or a moving cursor would get none. */
  update(world: World, player: Player, draft: Command | undefined): StressForecastSummary | undefined {
    this.isUnderWay = draft !== undefined && (this.isUnderWay || this.load.begin(world, player, draft));
    if (!this.isUnderWay) this.latest = undefined;
    else if (this.load.advance(STRUT_TICKS_A_FRAME)) {
      this.isUnderWay = false;
      this.latest = summarise(this.load.results());
    }
    return this.latest;
  }
}

export type StressForecastSummary = ReturnType<typeof summarise>;

/** Stresses run from -1 to 1. `fresh` holds those of the new struts, in the plan's order. */
function summarise(struts: readonly ForecastStrut[]) {
  const fresh = struts.filter(({ isNew }) => isNew);
  return {
    byId: new Map(struts.map(({ id, stress }) => [id, stress / ONE])),
    fresh: fresh.map(({ stress }) => stress / ONE),
    worst: Math.max(0, ...struts.map(({ stress }) => Math.abs(stress))) / ONE,
    /** Whether a new strut would be in no triangle. */
    isUnbraced: fresh.some(({ isUnbraced }) => isUnbraced),
  };
}
