import { ONE, TICKS_PER_SECOND, TURN, type Distance } from '../../fixed';
import { deviceOf, findPiece, materialOf, priceOfRepair, priceOfShot } from '../../sim';
import { stressOf, turbineWindAt, NO_ID, type Aim, type Command, type Id, type CommandPlan } from '../../sim';
import type { Target } from '../../view/draw-guides';
import { BAD, GOOD, WHITE, ACCENT } from '../../view/palette';
import { describeRefusal, formatAmount, formatPrice } from '../../view/words';
import type { Controller } from './controller';
import { describeGoal } from './field-captions';
import { Forecaster, type Forecast } from './forecaster';
import { whyNoOrders } from './orders';
import { chargeAt, idOf, isOnOwnSapper, pieceAt, targetAt, type Cursor } from './picking';

export interface Caption {
  readonly words: string;
  readonly colour: number;
}

/** What the next click or release would do, worked out once a frame for the world and the HUD to draw. */
export class Preview {
  target: Target | undefined;
  plan: CommandPlan | undefined;
  forecast: Forecast | undefined;
  aims: ReadonlyMap<Id, Aim> = new Map();
  /** Where a click would send the sapper. */
  goalX: Distance | undefined;
  /** The lines beside the cursor. */
  captions: Caption[] = [];
  private readonly forecaster: Forecaster;

  constructor(private readonly controller: Controller) {
    this.forecaster = new Forecaster(controller.match.rules);
  }

  update(isOverHud: boolean): void {
    const { controller } = this;
    const { match, mode, drag } = controller;
    const pointed = (isOverHud && !drag) || match.isOver ? undefined : controller.cursor;
    const stopped = whyNoOrders(match);
    const cursor = stopped ? undefined : pointed;
    const draft = cursor && controller.draft;
    this.plan = draft && controller.orders.plan(draft);
    this.aims = cursor && mode === 'aiming' ? controller.crew.aimsAt(cursor) : new Map();
    const pick = draft?.kind === 'recycle' || mode === 'repairing' ? pieceAt : targetAt;
    const isAtFort = cursor && !drag && (mode === 'building' || mode === 'repairing' || mode === 'recycling');
    this.target = isAtFort ? pick(match, cursor) : undefined;
    this.goalX = mode === 'sapper' && !drag ? cursor?.x : undefined;
    const charge = isAtFort ? chargeAt(match, cursor) : undefined;
    this.forecast = this.forecaster.follow(match.world, match.player, draft);

    this.captions = [];
    if (pointed && stopped && drag?.kind !== 'view') this.say(stopped, BAD);
    else if (draft && this.plan) this.captionPlan(draft, this.plan);
    else if (cursor && mode === 'aiming') this.captionAim();
    else if (cursor && controller.device !== undefined) this.captionNoSite(controller.device);
    else if (cursor && this.goalX !== undefined) this.captions = describeGoal(match, cursor);
    else if (charge) this.say(charge.isBeingDefused ? 'Defusing…' : `${this.repairGesture} to defuse`, GOOD);
    else if (isAtFort && mode === 'building' && isOnOwnSapper(match, cursor)) this.say('Your sapper');
    else if (cursor && this.target) this.captionPiece(cursor);
    const complaint = controller.orders.complaintWords;
    if (complaint && !this.captions.some(({ words }) => words === complaint)) this.say(complaint, BAD);
  }

  private get repairGesture(): string {
    return this.controller.isTouch ? 'Tap with Repair' : 'Right-click';
  }

  private say(words: string, colour = WHITE): void {
    if (words) this.captions.push({ words, colour });
  }

  private captionPlan({ kind }: Command, plan: CommandPlan): void {
    const { world, rules } = this.controller.match;
    if (plan.price)
      this.say(`${kind === 'recycle' ? 'Recycle: ' : ''}${formatPrice(plan.price) || 'nothing'}`);
    if (plan.device && rules.devices[plan.device.kind].windPowered) {
      this.say(`Wind ${percent(turbineWindAt(world, rules, plan.device.centre, NO_ID) / ONE)}`);
    }
    const worst = this.forecast?.worst;
    if (worst !== undefined && worst >= 1) this.say('The fort would break', BAD);
    else if (worst !== undefined) this.say(`Highest load ${percent(worst)}`, worst > 0.6 ? ACCENT : GOOD);
    const graceSeconds = Math.round(rules.physics.graceTicks / TICKS_PER_SECOND);
    if (this.forecast?.isUnbraced) this.say(`Make it a triangle within ${graceSeconds} s`, ACCENT);
    this.say(describeRefusal(this.controller.match, plan), BAD);
  }

  private captionAim(): void {
    const { crew, match } = this.controller;
    const [leader] = crew.rows;
    const aim = this.aims.get(match.world.devices.id[leader]);
    const { weapon } = deviceOf(match.world, match.rules, leader);
    if (!aim || !weapon) return;
    const power = weapon.minSpeed === weapon.maxSpeed ? '' : `, power ${percent(aim.power / ONE)}`;
    this.say(`${((aim.elevation * 360) / TURN).toFixed(1)}°${power}`);
    this.say(formatPrice(priceOfShot(weapon)));
    this.say(describeRefusal(match, { refusal: crew.whyNot(leader, aim.elevation) }), BAD);
  }

  private captionNoSite(kind: number): void {
    const { name, onOre } = this.controller.match.rules.devices[kind];
    this.say(`${name}: point at ${onOre ? 'ore on your land' : 'a level strut of yours'}`);
  }

  private captionPiece(cursor: Cursor): void {
    const { match } = this.controller;
    const { world, rules, fort } = match;
    const picked = this.target?.kind === 'joint' ? undefined : pieceAt(match, cursor);
    const piece = picked && findPiece(world, rules, fort, idOf(match, picked));
    if (!picked || !piece) return;
    const { row, table, hitPoints } = piece;
    const isStrut = picked.kind === 'strut';
    const { name } = isStrut ? materialOf(world, rules, row) : deviceOf(world, rules, row);
    const load = isStrut ? `, load ${percent(Math.abs(stressOf(world, rules, row)) / ONE)}` : '';
    this.say(`${name} ${formatAmount(table.hp[row])}/${formatAmount(hitPoints)}${load}`);
    if (this.controller.orders.plan({ kind: 'repair', piece: table.id[row] }).refusal) return;
    const price = formatPrice(priceOfRepair(rules, piece, hitPoints - table.hp[row]));
    this.say(`${this.repairGesture} to repair${price && `: ${price}`}`, GOOD);
  }
}

function percent(part: number): string {
  return `${Math.round(part * 100)}%`;
}
