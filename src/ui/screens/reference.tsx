import { Box } from 'ink';
import { unique } from '../../basics/lists.ts';
import type { Rules } from '../../battle/rules.ts';
import { type Article, articlesOf, findArticles, nearMisses } from '../../reference/index.ts';
import type { App } from '../app.tsx';
import { type Binding, on, type Screen } from '../screen.ts';
import type { Key } from '../terminal/keys.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bold, quiet } from '../theme.ts';
import { Header } from '../widgets/Header.tsx';
import { Input } from '../widgets/input.ts';
import { Menu } from '../widgets/menu.ts';
import { Rows } from '../widgets/Rows.tsx';
import { paragraphs } from '../widgets/text.ts';
import { Reader } from './reader.tsx';

const articleRows = ({ name, kind, art = [], paragraphs: texts }: Article, width: number) => [
  `${bold(accent(name))} ${quiet(kind)}`,
  ...art.map(accent),
  ...paragraphs(texts, width),
  '',
];

/** The whole reference, searched as the player types. */
export class ReferenceScreen implements Screen {
  private readonly input = new Input(40);
  private readonly menu: Menu<Article>;

  constructor(
    private readonly app: App,
    private readonly rules: Rules,
  ) {
    this.menu = new Menu(articlesOf(rules));
  }

  intercept(key: Key): boolean {
    if (!this.input.press(key)) return false;
    const { text } = this.input;
    this.menu.show(
      text.trim()
        ? unique([...findArticles(this.rules, text), ...nearMisses(this.rules, text)])
        : articlesOf(this.rules),
      0,
    );
    return true;
  }

  bindings(): Binding[] {
    const read = (article: Article) =>
      this.app.open(new Reader(this.app, 'Reference', (width) => articleRows(article, width)));
    return [...this.menu.bindings('read it all', read), on('esc', 'back', () => this.app.close())];
  }

  draw({ columns, rows }: Size) {
    const { current } = this.menu;
    const list = this.menu.rows(32, rows - 4, ({ name }) => ({ label: name }), false);
    const page = current ? articleRows(current, columns - 36) : ['Nothing has a name like that.'];
    return (
      <>
        <Header title="Reference" parts={['type to search']} width={columns} />
        <Box>
          <Rows rows={[` ${this.input.rows(30).at(-1)}`, '', ...list]} width={32} height={rows - 2} />
          <Rows rows={page} width={columns - 35} height={rows - 2} indent={2} />
        </Box>
      </>
    );
  }
}

/** `?`: the pages about whatever is under the cursor, then the keys. */
export function explain(
  app: App,
  rules: Rules,
  topics: readonly string[],
  keys: (width: number) => string[],
): void {
  const articles = unique(topics.flatMap((topic) => findArticles(rules, topic)));
  const rows = (width: number) => [
    ...articles.flatMap((article) => articleRows(article, width)),
    ...keys(width),
  ];
  app.open(
    new Reader(app, 'Help', rows, [
      on('/', 'search the reference', () => app.open(new ReferenceScreen(app, rules))),
    ]),
  );
}
