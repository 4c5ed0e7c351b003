import { METRE, midpoint, ONE, TICKS_PER_SECOND } from '../../fixed';
import {
  PLAYER_FORTS,
  materialOf,
  NO_ROW,
  ALL_PLAYERS,
  rowsOf,
  stressOf,
  strutLine,
  vehicleKindInRow,
  vehicleRiddenBy,
} from '../../sim';
import type { Fort, Player, Rules, World } from '../../sim';
import { rowPositionInMetres, pointToMetres } from '../space';
import { soundCue, type SoundCue } from './sound-cue';
import { creakSound } from './fort-sounds';

/** A strut creaks when its stress is above this share of its limit. */
const CREAKING_STRESS = 0.25;
const URGENT_FUSE_TICKS = 5 * TICKS_PER_SECOND;
const STRIDE_METRES = { step: 0.8, trot: 1.7, gallop: 4.2 };
const OAR_SECONDS = 1.1;
/** A sapper that moved further than this in one frame was teleported, and makes no footsteps. */
const TELEPORT_METRES = 6;

/**
 * Continuous sounds: strain, fire, building, feet and fuses. Each is a run of short sounds, timed by the
 * match's clock and read from the world as it now is, so none can outlast a pause or a rollback.
 */
export class AmbientSounds {
  private readonly dueSeconds = new Map<string, number>();
  private readonly walkers = ALL_PLAYERS.map(() => ({ x: NaN, strideMetres: 0 }));
  private seconds = NaN;

  constructor(
    private readonly world: World,
    private readonly rules: Rules,
  ) {}

  cuesAt(seconds: number): SoundCue[] {
    if (seconds < this.seconds) this.dueSeconds.clear();
    if (seconds === this.seconds) return [];
    this.seconds = seconds;
    return [
      ...PLAYER_FORTS.flatMap((fort) => this.fortCues(fort)),
      ...ALL_PLAYERS.flatMap((player) => this.travelCues(player)),
      ...this.fuseCues(),
    ];
  }

  private isDue(key: string, gapSeconds: number) {
    if (this.seconds < (this.dueSeconds.get(key) ?? 0)) return false;
    this.dueSeconds.set(key, this.seconds + gapSeconds);
    return true;
  }

  private fortCues(fort: Fort): SoundCue[] {
    const { world, rules } = this;
    const { fort: owners, burnTicks, readyTick, repairTicks } = world.struts;
    if (!this.isDue(`fort ${fort}`, 0.08)) return [];
    const [burning, workedOn]: number[][] = [[], []];
    let worst = { row: NO_ROW, stress: CREAKING_STRESS };
    for (let row = 0; row < world.struts.count; row++) {
      if (owners[row] !== fort) continue;
      if (burnTicks[row] > 0) burning.push(row);
      if (world.tick < readyTick[row] || repairTicks[row] > 0) workedOn.push(row);
      const stress = Math.abs(stressOf(world, rules, row)) / ONE;
      if (stress > worst.stress) worst = { row, stress };
    }

    const cues: SoundCue[] = [];
    const strain = (worst.stress - CREAKING_STRESS) / (1 - CREAKING_STRESS);
    // A fort that bears a steady load for minutes should only remind its owner now and then.
    const creakGapSeconds = (0.5 + 7 * (1 - strain) ** 3) * jitter();
    if (worst.row !== NO_ROW && this.isDue(`creak ${fort} ${Math.floor(4 * strain)}`, creakGapSeconds))
      cues.push({
        sound: creakSound(materialOf(world, rules, worst.row), strain),
        at: this.middleOfAny([worst.row]),
      });
    if (burning.length > 0) {
      const blaze = Math.min(0.5 + burning.length / 8, 1.6);
      if (this.isDue(`roar ${fort}`, 0.45)) cues.push(soundCue('roar', this.middleOfAny(burning), blaze));
      if (this.isDue(`crackle ${fort}`, (0.3 * Math.random()) / blaze))
        cues.push(soundCue('crackle', this.middleOfAny(burning), jitter()));
    }
    if (workedOn.length > 0 && this.isDue(`work ${fort}`, 0.7 * jitter()))
      cues.push(soundCue('hammer', this.middleOfAny(workedOn)));
    return cues;
  }

  private middleOfAny(struts: readonly number[]) {
    return pointToMetres(midpoint(strutLine(this.world, struts[Math.floor(Math.random() * struts.length)])));
  }

  private travelCues(player: Player): SoundCue[] {
    const { world, rules } = this;
    const { sappers, vehicles } = world;
    const at = rowPositionInMetres(sappers, player);
    const walker = this.walkers[player];
    const movedMetres = Math.abs(at.x - walker.x);
    walker.x = at.x;
    if (sappers.hp[player] === 0 || !(movedMetres > 0 && movedMetres < TELEPORT_METRES)) return [];

    const ridden = vehicleRiddenBy(world, player);
    const vehicle = ridden === NO_ROW ? undefined : vehicleKindInRow(world, rules, ridden);
    if (vehicle?.travels === 'water') {
      const isRowing = sappers.heldDirection[player] !== 0 || sappers.isSent[player] !== 0;
      return isRowing && this.isDue(`oar ${player}`, OAR_SECONDS) ? [soundCue('oar', at)] : [];
    }
    const gait = !vehicle ? 'step' : vehicles.speed[ridden] > 1.2 * vehicle.walkSpeed ? 'gallop' : 'trot';
    walker.strideMetres += movedMetres;
    if (walker.strideMetres < STRIDE_METRES[gait]) return [];
    walker.strideMetres %= STRIDE_METRES[gait];
    const isWading = at.y < (rules.map.waterLevel ?? -Infinity) / METRE;
    return [soundCue(isWading ? 'wade' : gait, at)];
  }

  private fuseCues(): SoundCue[] {
    const { charges, tick } = this.world;
    return rowsOf(charges).flatMap((row) => {
      const at = rowPositionInMetres(charges, row);
      const tickGapSeconds = charges.blastTick[row] - tick < URGENT_FUSE_TICKS ? 0.25 : 1;
      return [
        ...(this.isDue(`fuse ${row}`, 0.22) ? [soundCue('fuse', at)] : []),
        ...(this.isDue(`fuse tick ${row}`, tickGapSeconds) ? [soundCue('fuse tick', at)] : []),
      ];
    });
  }
}

const jitter = () => 0.6 + 0.8 * Math.random();
