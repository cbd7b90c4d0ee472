import type { App } from '../app.tsx';
import type { Binding, Screen } from '../screen.ts';
import type { Key } from '../terminal/keys.ts';
import type { Size } from '../terminal/terminal.ts';
import { accent } from '../theme.ts';
import { Header } from '../widgets/Header.tsx';
import { Input } from '../widgets/input.ts';
import { Rows } from '../widgets/Rows.tsx';
import { boxed } from '../widgets/text.ts';

const WIDTH = 72;

/** Asks for a mission code. One that is refused stays, to be corrected. */
export class CodeScreen implements Screen {
  private readonly input = new Input(60);

  constructor(
    private readonly app: App,
    private readonly play: (code: string) => void,
  ) {}

  intercept(key: Key): boolean {
    return this.input.press(key);
  }

  /** A friend's line may be pasted whole. */
  bindings(): Binding[] {
    return this.input.bindings(
      (text) => this.play(text.replace(/^.*mission( code:)?/i, '').trim()),
      () => this.app.close(),
    );
  }

  draw({ columns }: Size) {
    const rows = [
      '',
      'Type or paste a code. Letter case, spaces and hyphens do not matter.',
      '',
      ...boxed('', this.input.rows(WIDTH - 4), WIDTH, undefined, accent),
    ];
    return (
      <>
        <Header title="Mission code" width={columns} />
        <Rows rows={rows} width={WIDTH} indent={2} />
      </>
    );
  }
}
