import { capital } from '../basics/text.ts';
import type { Action, Cost, Effect } from '../battle/effect.ts';
import { CORE_ACTIONS } from '../battle/parts.ts';
import type { Rules } from '../battle/rules.ts';
import { COVER_NAMES, TERRAIN, type Terrain, TOTAL_COVER } from '../board/terrain.ts';
import { OBJECTIVES } from '../content/vocabulary.ts';
import { OBJECTIVE_PLANS } from '../gm/objectives.ts';
import { type Article, keyOf, page } from './article.ts';

const COSTS: Record<Cost, string> = {
  move: 'Part of your move',
  free: 'Free action',
  protocol: 'Protocol',
  interact: 'Interaction',
  short: 'Short action',
  long: 'Long action',
};

/** "Short action, once a round, 2 heat, range 5." */
function termsOf({ cost, limit, times = 1, heat, tech, target }: Action): string {
  const range = target?.range;
  const terms = [
    COSTS[cost],
    tech && 'tech',
    limit && `${times === 1 ? 'once' : `${times} times`} a ${limit}`,
    heat && `${heat} heat`,
    range === 'sensors' ? 'within sensors' : typeof range === 'number' && `range ${range}`,
  ];
  return `${terms.filter(Boolean).join(', ')}.`;
}

interface Source {
  readonly name: string;
  readonly text: string;
}

/** An action that goes by the name of its source is explained on that source's page. */
function actionPages(source: Source, { actions = [], restActions = [] }: Effect): Article[] {
  return [...actions, ...restActions].flatMap((action) => {
    const { name = source.name, text } = action;
    if (keyOf(name) === keyOf(source.name)) return [];
    const terms = restActions.includes(action) ? 'Taken in a rest.' : termsOf(action);
    return page('action', name, [
      terms,
      text,
      text ? `From ${source.name}.` : `${source.name}: ${source.text}`,
    ]);
  });
}

function terrainPage({ name, cover, cost, dangerous, obscures, breaks }: Terrain): Article {
  const left = Object.entries(TERRAIN).find(([code]) => code === breaks?.into)?.[1].name;
  const sentences = [
    cost ? `It costs ${cost} to enter on foot.` : 'It cannot be entered on foot.',
    cover === TOTAL_COVER && 'It blocks sight and shots.',
    cover % TOTAL_COVER && `It is ${COVER_NAMES[cover]}: +${cover} Difficulty on ranged attacks across it.`,
    !cover && 'It gives no cover.',
    obscures && 'It also covers whoever stands in it, from every side.',
    dangerous &&
      'It is dangerous: entering calls for an Engineering check, once a turn, or 1d6 energy damage.',
    breaks && `${breaks.hp} damage turns it into ${left}.`,
  ];
  return page('terrain', capital(name), [sentences.filter(Boolean).join(' ')]);
}

function objectivePages(rules: Rules): Article[] {
  return OBJECTIVES.flatMap((id) => {
    const { how, rounds, verb } = OBJECTIVE_PLANS[id];
    const name = capital(id.replaceAll('-', ' '));
    return [
      page('objective', name, [`${how} It usually runs for ${rounds} rounds.`], [verb]),
      ...actionPages({ name: `the ${name} objective`, text: how }, rules.objectives[id] ?? {}),
    ];
  });
}

/** Actions, the statuses and markers that effects bring, terrain and objectives. */
export function battlePages(rules: Rules): Article[] {
  const [marks, markers] = [[...rules.marks.values()], [...rules.markers.values()]];
  const optional = { name: 'an optional rule', text: 'it is offered only while that rule is in play.' };
  return [
    ...CORE_ACTIONS.map((action) => page('action', action.name ?? action.id, [termsOf(action)])),
    ...[...rules.abilities.values()].flatMap((ability) =>
      ability.effects.flatMap((effect) => actionPages(ability, effect)),
    ),
    ...[...marks, ...markers].flatMap((source) => actionPages(source, source)),
    ...rules.modules.flatMap((module) => actionPages(optional, module)),
    ...marks.map(({ name, text, harmful }) =>
      page('status', name, [text, harmful && 'It is harmful, so Stabilize can end it.']),
    ),
    ...markers.map(({ name, text, glyph }) => page('marker', name, [text, `On the map: ${glyph}`])),
    ...Object.values<Terrain>(TERRAIN).map(terrainPage),
    ...objectivePages(rules),
  ];
}
