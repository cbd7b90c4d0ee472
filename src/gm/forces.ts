import { best, sum } from '../basics/lists.ts';
import { type Content, entries, entry } from '../content/content.ts';
import type { EnemyClass } from '../content/schema/mechs.ts';
import type { Conflict } from '../content/schema/story.ts';
import type { Dice } from '../dice/dice.ts';

export interface Recruit {
  readonly id: string;
  readonly templates: string[];
}

/** More than this crowds the map and slows the round; what is left over buys templates instead. */
const MOST_UNITS = 6;
const MOST_OF_A_CLASS = 2;

export const costOf = (content: Content, { id, templates }: Recruit) =>
  templates.reduce(
    (cost, template) => cost * entry(content, 'templates', template).cost,
    entry(content, 'enemies', id).cost ?? 0,
  );

/** Promotes whoever can be, for as long as the budget lasts. */
function promote(content: Content, dice: Dice, force: Recruit[], budget: number): void {
  const promotions = entries(content, 'templates').filter((template) => template.cost > 1);
  for (const template of dice.draw(promotions)) {
    const left = budget - sum(force, (recruit) => costOf(content, recruit));
    const able = force.filter(
      (recruit) => !recruit.templates.length && costOf(content, recruit) * (template.cost - 1) <= left,
    );
    best(able, (recruit) => costOf(content, recruit))?.templates.push(template.id);
  }
}

/** Buys a force by the faction's doctrine. It starts with the line, and favours roles that it lacks. */
export function buyForce(
  content: Content,
  dice: Dice,
  doctrine: Conflict['doctrine'],
  budget: number,
): Recruit[] {
  const classes = entries(content, 'enemies').filter((plan) => plan.cost);
  const force: Recruit[] = [];
  const count = (matches: (plan: EnemyClass) => boolean) =>
    force.filter(({ id }) => matches(entry(content, 'enemies', id))).length;
  const weight = ({ role }: EnemyClass) =>
    (doctrine[role] ?? 1) / (1 + count((other) => other.role === role)) ** 2 + 1e-6;
  // A large budget keeps something back for a leader.
  let left = budget >= 18 && dice.chance(0.5) ? budget * 0.8 : budget;
  while (force.length < MOST_UNITS) {
    const open = classes.filter(
      (plan) => (plan.cost ?? 0) <= left && count((other) => other === plan) < MOST_OF_A_CLASS,
    );
    const line = open.filter((plan) => plan.role === 'line' && plan.speed > 0);
    if (!open.length) break;
    const plan = dice.weighted(!force.length && line.length ? line : open, weight);
    force.push({ id: plan.id, templates: [] });
    left -= plan.cost ?? 0;
  }
  promote(content, dice, force, budget);
  const cheapest = best(classes, (plan) => -(plan.cost ?? 0));
  const spare = budget - sum(force, (recruit) => costOf(content, recruit));
  const grunt = best(entries(content, 'templates'), (template) => -template.cost);
  const filler = force[0] && grunt && { id: force[0].id, templates: [grunt.id] };
  if (filler && costOf(content, filler) <= spare) force.push(filler);
  return force.length || !cheapest ? force : [{ id: cheapest.id, templates: [] }];
}
