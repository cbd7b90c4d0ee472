import type { Command } from 'commander';
import { Refusal } from '../../basics/refusal.ts';
import { listed, oneLine } from '../../basics/text.ts';
import type { Module } from '../../effects/rulebook.ts';
import { packIn } from '../options.ts';

const WIDEST = 100;

/** A module that may not be in play overrules no page. */
const asFootnotes = (module: Module): Module => ({
  ...module,
  glosses: (content) => module.glosses?.(content).map((gloss) => ({ ...gloss, leads: false })) ?? [],
});

async function explain(words: string[], options: { content?: string; rules?: string }): Promise<void> {
  const [
    { withPack },
    { createRules },
    { MODULES, modulesNamed, parseRules },
    reference,
    { articleText, indexText },
    { default: wrap },
  ] = await Promise.all([
    import('../../game/game.ts'),
    import('../../effects/rulebook.ts'),
    import('../../effects/modules/index.ts'),
    import('../../reference/index.ts'),
    import('../../reference/text.ts'),
    import('wrap-ansi'),
  ]);
  // By default with every module, so that the statuses and actions of each can be looked up.
  const modules =
    options.rules === undefined
      ? Object.values(MODULES).map(asFootnotes)
      : modulesNamed(parseRules(options.rules));
  const rules = createRules(withPack(await packIn(options.content)), modules);
  const wrapped = (text: string) => wrap(text, Math.min(process.stdout.columns || 80, WIDEST));
  const topic = oneLine(words.join(' '));
  if (!topic) return console.log(indexText(reference.articlesOf(rules), wrapped));
  const found = reference.findArticles(rules, topic);
  if (found.length) return console.log(found.map((article) => articleText(article, wrapped)).join('\n\n\n'));
  const near = [...new Set(reference.nearMisses(rules, topic).map(({ name }) => name))].slice(0, 5);
  const hint = near.length ? `Did you mean ${listed(near, 'or')}?` : '"cavalry rules" lists every page.';
  throw new Refusal(`There is no page on "${topic.slice(0, 60)}". ${hint}`);
}

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('explain a rule, action, status, skill, frame or item; with no topic, list them')
    .argument('[topic...]', 'its name, in any letter case')
    .option('--content <dir>', 'look in a content pack too')
    .option('--rules <rules>', 'as they stand under one preset, such as zones')
    .action(explain);
}
