import MiniSearch from 'minisearch';
import { groupBy, perObject, unique } from '../basics/lists.ts';
import { swapsOf } from '../basics/text.ts';
import type { Rules } from '../battle/rules.ts';
import { glossesOf } from '../effects/rulebook.ts';
import { type Article, keyOf, merged, page, wordsOf } from './article.ts';
import { battlePages } from './battle.ts';
import { enemyPages } from './enemies.ts';
import { mechPages } from './mechs.ts';
import { pilotPages } from './pilots.ts';
import { topicPages } from './topics.ts';

export type { Article };

const MOST_MISSES = 8;
const LONGEST_QUERY = 80;

const glossPages = (rules: Rules, leading: boolean) =>
  glossesOf(rules).flatMap(({ kind, name, text, leads = false }) =>
    leads === leading ? page(kind, name, [text]) : [],
  );

/** Every page, made from the content and effects that the engine runs. */
export const articlesOf = perObject((rules: Rules): readonly Article[] =>
  merged([
    ...glossPages(rules, true),
    ...topicPages(rules.content),
    ...battlePages(rules),
    ...pilotPages(rules.content),
    ...mechPages(rules.content),
    ...enemyPages(rules.content),
    ...glossPages(rules, false),
  ]),
);

const namesOf = ({ name, aliases = [] }: Article) => [name, ...aliases];

/** A page's own name comes before another's alias. */
const byName = perObject((rules: Rules) => {
  const articles = articlesOf(rules);
  const named = [
    ...articles.map((article) => ({ article, name: article.name })),
    ...articles.flatMap((article) => (article.aliases ?? []).map((name) => ({ article, name }))),
  ];
  return groupBy(named, ({ name }) => keyOf(name));
});

/** The battle menu names an attack after its mount: "2x Pistol", "Knife + Pistol at the ground". */
const weaponsIn = (name: string) => name.replace(/^\d+x | at the ground$/g, '').split(' + ');

/** Every page with this name or alias, however it is cased, accented, punctuated or spaced. */
export function findArticles(rules: Rules, name: string): Article[] {
  const exactly = (text: string) => (keyOf(text) && byName(rules).get(keyOf(text))) || [];
  const found = exactly(name);
  return unique((found.length ? found : weaponsIn(name).flatMap(exactly)).map(({ article }) => article));
}

const searchIndex = perObject((rules: Rules) => {
  const index = new MiniSearch({ fields: ['name', 'whole', 'aliases'], tokenize: wordsOf });
  index.addAll(
    articlesOf(rules).map((article, id) => ({
      id,
      name: article.name,
      whole: namesOf(article).map(keyOf).join(' '),
      aliases: article.aliases?.join(' '),
    })),
  );
  return index;
});

const slipsIn = (word: string) => (word.length > 5 ? 2 : word.length > 2 ? 1 : false);

/** The pages that a typo, or the start of a name, may have meant; the likeliest first. */
export function nearMisses(rules: Rules, text: string): Article[] {
  const query = text.slice(0, LONGEST_QUERY);
  const whole = { queries: [keyOf(query)], fields: ['whole'] };
  // A swap counts as two slips, so each is undone in turn.
  const swaps = {
    queries: [...wordsOf(query), keyOf(query)].flatMap(swapsOf),
    prefix: false,
    fuzzy: false,
  };
  const hits = searchIndex(rules).search(
    { queries: [query, whole, swaps] },
    { prefix: true, fuzzy: slipsIn, boost: { aliases: 0.4 } },
  );
  return hits.slice(0, MOST_MISSES).flatMap(({ id }) => articlesOf(rules)[id] ?? []);
}
