import { best, sum } from '../basics/lists.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { EnemyClass, Template } from '../content/schema/mechs.ts';
import type { Conflict } from '../content/schema/story.ts';
import type { Dice } from '../dice/dice.ts';

export interface Recruit {
  readonly id: string;
  readonly templates: string[];
}

/** More than this crowds the map and slows the round; what is left over buys templates instead. */
export const MOST_UNITS = 7;
/** A few strong enemies are easier to read than many weak ones, so a force has one for each so many points. */
const POINTS_EACH = 7;
const MOST_OF_A_CLASS = 2;
/** Each support unit or turret needs this many fighters to work with. */
const FIGHTERS_EACH = 2;
const PARTNER_WEIGHT = 1.5;

type Role = EnemyClass['role'];

/** The role that each is the better for: guns want a screen, and those who pin want somebody to strike. */
const PARTNERS: Partial<Record<Role, Role>> = {
  artillery: 'defender',
  defender: 'artillery',
  controller: 'striker',
  striker: 'controller',
};

const isFighter = (plan: EnemyClass) => plan.speed > 0 && plan.role !== 'support';

export const costOf = (content: Content, { id, templates }: Recruit) =>
  templates.reduce(
    (cost, template) => cost * entry(content, 'templates', template).cost,
    entry(content, 'enemies', id).cost ?? 0,
  );

export const priceOfForce = (content: Content, force: readonly Recruit[]) =>
  sum(force, (recruit) => costOf(content, recruit));

/** Whether a class makes sense beside those already bought. */
function fits(plan: EnemyClass, bought: readonly EnemyClass[]): boolean {
  const count = (matches: (other: EnemyClass) => boolean) => bought.filter(matches).length;
  if (!bought.length) return plan.role === 'line' && plan.speed > 0;
  if (count((other) => other === plan) >= MOST_OF_A_CLASS) return false;
  if (plan.size > 2 && count((other) => other.size > 2)) return false;
  if (plan.role === 'artillery' && (count(({ role }) => role === 'artillery') + 1) * 2 > bought.length + 1)
    return false;
  return isFighter(plan) || (count((other) => !isFighter(other)) + 1) * FIGHTERS_EACH <= count(isFighter);
}

/** Gives the template to the dearest fighter that has nothing as good, if the budget allows. */
function promote(
  content: Content,
  force: Recruit[],
  template: Template,
  budget: number,
  over = false,
): boolean {
  const left = budget - priceOfForce(content, force);
  const plain = ({ id }: Recruit) => costOf(content, { id, templates: [] });
  const able = force.filter((recruit) => {
    const rise = plain(recruit) * template.cost - costOf(content, recruit);
    const open = over || !recruit.templates.length;
    return open && isFighter(entry(content, 'enemies', recruit.id)) && rise > 0 && rise <= left;
  });
  const chosen = best(able, (recruit) => plain(recruit) * 2 - costOf(content, recruit));
  chosen?.templates.splice(0, 1, template.id);
  return !!chosen;
}

/** One of each template, then the cheapest all round, then the dearest for as long as the budget lasts. */
function season(content: Content, dice: Dice, force: Recruit[], budget: number): void {
  const promotions = entries(content, 'templates').filter((template) => template.cost > 1);
  for (const template of dice.draw(promotions)) promote(content, force, template, budget);
  const cheapest = best(promotions, ({ cost }) => -cost);
  const dearest = best(promotions, ({ cost }) => cost);
  while (cheapest && promote(content, force, cheapest, budget));
  while (dearest && promote(content, force, dearest, budget, true));
}

/**
 * Buys a force by the faction's doctrine. It starts with the line, and favours roles that it lacks and
 * roles that suit those it has. A `mobile` force has no turrets. Too small a budget buys nothing.
 */
export function buyForce(
  content: Content,
  dice: Dice,
  doctrine: Conflict['doctrine'],
  budget: number,
  mobile = false,
  room = MOST_UNITS,
): Recruit[] {
  const classes = entries(content, 'enemies').filter((plan) => plan.cost && (plan.speed > 0 || !mobile));
  const bought: EnemyClass[] = [];
  const weight = ({ role }: EnemyClass) => {
    const partnered = bought.some((other) => PARTNERS[other.role] === role) ? PARTNER_WEIGHT : 1;
    const alike = bought.filter((other) => other.role === role).length;
    return ((doctrine[role] ?? 1) * partnered) / (1 + alike) ** 2 + 1e-6;
  };
  const most = Math.min(room, Math.ceil(budget / POINTS_EACH));
  let left = budget;
  while (bought.length < most) {
    const open = classes.filter((plan) => (plan.cost ?? 0) <= left && fits(plan, bought));
    if (!open.length) break;
    const plan = dice.weighted(open, weight);
    bought.push(plan);
    left -= plan.cost ?? 0;
  }
  const force = bought.map(({ id }): Recruit => ({ id, templates: [] }));
  season(content, dice, force, budget);
  // Only the line comes as grunts: a support trick would be as good at 1 HP as at full price.
  const grunt = best(entries(content, 'templates'), (template) => -template.cost);
  const filler = force[0] && grunt && { id: force[0].id, templates: [grunt.id] };
  if (filler && force.length < room && priceOfForce(content, [...force, filler]) <= budget)
    force.push(filler);
  return force;
}
