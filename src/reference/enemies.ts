import { listed } from '../basics/text.ts';
import { type Content, entries } from '../content/content.ts';
import type { EnemyClass } from '../content/schema/mechs.ts';
import { buildClass } from '../mech/build.ts';
import { type Article, labelled, page } from './article.ts';
import { BODY, figuresOf, gearLines, integratedIn } from './mechs.ts';

function classPages(content: Content, plan: EnemyClass): Article[] {
  const { id, name, text, trick, kind, role, cost, flies, weapons, gear } = plan;
  const figures = figuresOf(buildClass(content, id), [...BODY, 'aim']);
  const tougher = ([2, 3] as const).map(
    (tier) => `${buildClass(content, id, tier).stats.hp} at tier ${tier}`,
  );
  const whole = page(cost ? 'enemy' : 'unit', name, [
    text,
    trick && `${trick.name}: ${trick.text}`,
    labelled(cost ? `Tier 1 ${kind}, ${role}` : 'Figures', flies ? [...figures, 'flies'] : figures),
    cost !== undefined && `HP is ${listed(tougher)}.`,
    ...gearLines(content, weapons, gear),
    ...(trick ? integratedIn(content, trick) : []),
  ]);
  return trick ? [whole, page('trick', trick.name, [`${name}: ${trick.text}`])] : [whole];
}

/** Enemy classes and templates, and the drones, suits and objects that are built the same way. */
export const enemyPages = (content: Content): Article[] => [
  ...entries(content, 'enemies').flatMap((plan) => classPages(content, plan)),
  ...entries(content, 'templates').map(({ name, text }) =>
    page('template', name, [text, 'A template is laid over an enemy class.']),
  ),
];
