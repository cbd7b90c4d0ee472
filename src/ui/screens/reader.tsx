import { clamp } from '../../basics/lists.ts';
import type { Section } from '../../words/sheets.ts';
import type { App } from '../app.tsx';
import { type Binding, on, type Screen } from '../screen.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent, bold, quiet } from '../theme.ts';
import { Header } from '../widgets/Header.tsx';
import { Rows } from '../widgets/Rows.tsx';
import { hanging } from '../widgets/text.ts';

export const sectionRows = (sections: readonly Section[]) => (width: number) =>
  sections.flatMap(({ heading, lines }) => [
    bold(accent(heading)),
    ...lines.flatMap((line) => hanging(line, width)),
    '',
  ]);

/** Text to scroll through: the log, the journal, a crew sheet, a page of the reference. */
export class Reader implements Screen {
  private page = 10;
  private laidOut?: { width: number; rows: string[] };

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly rowsAt: (width: number) => string[],
    private readonly more: readonly Binding[] = [],
    private top = 0,
  ) {}

  bindings(): Binding[] {
    const by = (rows: number) => () => {
      this.top += rows;
    };
    return [
      on(['up', 'k'], 'scroll', by(-1), '↑↓'),
      on(['down', 'j'], undefined, by(1)),
      on([' ', 'pagedown'], 'page', by(this.page)),
      on('pageup', undefined, by(-this.page)),
      on('home', undefined, by(-1e6)),
      on('end', undefined, by(1e6)),
      ...this.more,
      on(['esc', 'enter', 'q', '?', 'backspace'], 'back', () => this.app.close()),
    ];
  }

  draw({ columns, rows }: Size) {
    const width = Math.min(columns - 4, 116);
    if (this.laidOut?.width !== width) this.laidOut = { width, rows: this.rowsAt(width) };
    const all = this.laidOut.rows;
    const height = rows - 2;
    this.page = height - 1;
    this.top = clamp(this.top, 0, Math.max(0, all.length - height));
    const place =
      all.length > height
        ? quiet(`${this.top ? '▲' : ' '}${this.top + height < all.length ? '▼ more' : '      '}`)
        : '';
    return (
      <>
        <Header title={this.title} right={place} width={columns} />
        <Rows rows={all.slice(this.top, this.top + height)} width={width} height={height} indent={2} />
      </>
    );
  }
}
