import { groupBy } from '../basics/lists.ts';
import { capital } from '../basics/text.ts';
import type { Article } from './article.ts';

/** Breaks a paragraph into lines that fit. */
type Wrap = (paragraph: string) => string;

export const articleText = ({ name, kind, art, paragraphs }: Article, wrap: Wrap) =>
  [`${name} (${kind})`, ...(art ? [art.join('\n')] : []), ...paragraphs.map(wrap)].join('\n\n');

/** Every page's name, by kind, with the general rules first. */
export function indexText(articles: readonly Article[], wrap: Wrap): string {
  const kinds = [...groupBy(articles, ({ kind }) => kind)].sort(
    ([a], [b]) => Number(b === 'rule') - Number(a === 'rule'),
  );
  const lists = kinds.map(
    ([kind, pages]) =>
      `${capital(kind)}\n${wrap(
        pages
          .map(({ name }) => name)
          .sort()
          .join(', '),
      )}`,
  );
  return [...lists, 'Read one with: cavalry rules NAME'].join('\n\n');
}
