import { ONE, TICKS_PER_SECOND, TURN, type Distance } from '../../fixed';
import { deviceKindOf, findFortPieceById, materialOf, priceOfRepair, priceOfShot } from '../../sim';
import { stressOf, turbineWindAt, NO_ID, type Aim, type Command, type Id, type CommandPlan } from '../../sim';
import type { PickTarget } from '../../view/draw-guides';
import { BAD_RED, GOOD_GREEN, WHITE, ACCENT } from '../../view/palette';
import { describeRefusal, formatAmount, formatPrice } from '../../view/player-text';
import type { InputController } from './controller';
import { makeCursorCaption, describeSapperGoal, type CursorCaption } from './field-captions';
import { StressForecaster, type StressForecastSummary } from './forecaster';
import { whyCommandsBlocked } from './command-sender';
import { enemyChargeAtCursor, idOfPickTarget, isOnOwnSapper, ownPieceAt, dragStartTargetAt } from './picking';
import type { WorldCursor } from './picking';

const percent = (part: number) => `${Math.round(part * 100)}%`;

/** What the next click or release would do, worked out once a frame for the world and the HUD to draw. */
export class ActionPreview {
  target: PickTarget | undefined;
  plan: CommandPlan | undefined;
  forecast: StressForecastSummary | undefined;
  aims: ReadonlyMap<Id, Aim> = new Map();
  /** Where a click would send the sapper. */
  goalX: Distance | undefined;
  /** The lines beside the cursor. */
  captions: CursorCaption[] = [];
  private readonly forecaster: StressForecaster;

  constructor(private readonly controller: InputController) {
    this.forecaster = new StressForecaster(controller.match.rules);
  }

  update(isOverHud: boolean): void {
    const { controller } = this;
    const { match, mode, drag } = controller;
    const pointed = (isOverHud && !drag) || match.isOver ? undefined : controller.cursor;
    const stopped = whyCommandsBlocked(match);
    const cursor = stopped ? undefined : pointed;
    const draft = cursor && controller.draft;
    this.plan = draft && controller.sender.plan(draft);
    this.aims = cursor && mode === 'aiming' ? controller.guns.aimsAt(cursor) : new Map();
    const pick = draft?.kind === 'recycle' || mode === 'repairing' ? ownPieceAt : dragStartTargetAt;
    const isAtFort = cursor && !drag && (mode === 'building' || mode === 'repairing' || mode === 'recycling');
    this.target = isAtFort ? pick(match, cursor) : undefined;
    this.goalX = mode === 'sapper' && !drag ? cursor?.x : undefined;
    const charge = isAtFort ? enemyChargeAtCursor(match, cursor) : undefined;
    this.forecast = this.forecaster.update(match.world, match.player, draft);

    const device = controller.device !== undefined && match.rules.devices[controller.device];
    this.captions = [];
    if (pointed && stopped && drag?.kind !== 'view') this.add(stopped, BAD_RED);
    else if (draft && this.plan) this.captionPlan(draft, this.plan);
    else if (cursor && mode === 'aiming') this.captionAim();
    else if (cursor && device)
      this.add(`${device.name}: point at ${device.onOre ? 'ore on your land' : 'a level strut of yours'}`);
    else if (cursor && this.goalX !== undefined) this.captions = describeSapperGoal(match, cursor);
    else if (charge)
      this.add(charge.isBeingDefused ? 'Defusing…' : `${this.repairGesture} to defuse`, GOOD_GREEN);
    else if (isAtFort && mode === 'building' && isOnOwnSapper(match, cursor)) this.add('Your sapper');
    else if (cursor && this.target) this.captionPiece(cursor);
    const refusal = controller.sender.refusalText;
    if (refusal && !this.captions.some(({ text }) => text === refusal)) this.add(refusal, BAD_RED);
  }

  private get repairGesture(): string {
    return this.controller.isTouch ? 'Tap with Repair' : 'Right-click';
  }

  private add(text: string, colour = WHITE): void {
    if (text) this.captions.push(makeCursorCaption(text, colour));
  }

  private captionPlan({ kind }: Command, plan: CommandPlan): void {
    const { world, rules } = this.controller.match;
    if (plan.price)
      this.add(`${kind === 'recycle' ? 'Recycle: ' : ''}${formatPrice(plan.price) || 'nothing'}`);
    if (plan.device && rules.devices[plan.device.kind].windPowered)
      this.add(`Wind ${percent(turbineWindAt(world, rules, plan.device.centre, NO_ID) / ONE)}`);
    const worst = this.forecast?.worst;
    if (worst !== undefined && worst >= 1) this.add('The fort would break', BAD_RED);
    else if (worst !== undefined)
      this.add(`Highest load ${percent(worst)}`, worst > 0.6 ? ACCENT : GOOD_GREEN);
    const graceSeconds = Math.round(rules.physics.graceTicks / TICKS_PER_SECOND);
    if (this.forecast?.isUnbraced) this.add(`Make it a triangle within ${graceSeconds} s`, ACCENT);
    this.add(describeRefusal(this.controller.match, plan), BAD_RED);
  }

  private captionAim(): void {
    const { guns, match } = this.controller;
    const [leader] = guns.rows;
    const aim = this.aims.get(match.world.devices.id[leader]);
    const { weapon } = deviceKindOf(match.world, match.rules, leader);
    if (!aim || !weapon) return;
    const power = weapon.minSpeed === weapon.maxSpeed ? '' : `, power ${percent(aim.power / ONE)}`;
    this.add(`${((aim.elevation * 360) / TURN).toFixed(1)}°${power}`);
    this.add(formatPrice(priceOfShot(weapon)));
    this.add(describeRefusal(match, { refusal: guns.whyCannotFire(leader, aim.elevation) }), BAD_RED);
  }

  private captionPiece(cursor: WorldCursor): void {
    const { match } = this.controller;
    const { world, rules, fort } = match;
    const picked = this.target?.kind === 'joint' ? undefined : ownPieceAt(match, cursor);
    const piece = picked && findFortPieceById(world, rules, fort, idOfPickTarget(match, picked));
    if (!picked || !piece) return;
    const { row, table, hitPoints } = piece;
    const isStrut = picked.kind === 'strut';
    const { name } = isStrut ? materialOf(world, rules, row) : deviceKindOf(world, rules, row);
    const load = isStrut ? `, load ${percent(Math.abs(stressOf(world, rules, row)) / ONE)}` : '';
    this.add(`${name} ${formatAmount(table.hp[row])}/${formatAmount(hitPoints)}${load}`);
    if (this.controller.sender.plan({ kind: 'repair', piece: table.id[row] }).refusal) return;
    const price = formatPrice(priceOfRepair(rules, piece, hitPoints - table.hp[row]));
    this.add(`${this.repairGesture} to repair${price && `: ${price}`}`, GOOD_GREEN);
  }
}
