import { type Binding, on } from '../screen.ts';
import type { Key } from '../terminal/keys.ts';
import { inverse } from '../theme.ts';
import { wrap } from './text.ts';

/** A line being typed. */
export class Input {
  constructor(
    private readonly limit: number,
    public text = '',
  ) {}

  /** True if the key was one that types or rubs out. */
  press(key: Key): boolean {
    if (key.name === 'backspace') this.text = [...this.text].slice(0, -1).join('');
    else if (key.text !== undefined) this.text = [...(this.text + key.text)].slice(0, this.limit).join('');
    return key.name === 'backspace' || key.text !== undefined;
  }

  bindings(accept: (text: string) => void, cancel: () => void): Binding[] {
    return [
      on('enter', 'accept', () => this.text.trim() && accept(this.text.trim())),
      on('esc', 'cancel', cancel),
    ];
  }

  rows(width: number): string[] {
    const rows = wrap(`> ${this.text}_`, width);
    return rows.with(-1, `${rows.at(-1)?.slice(0, -1)}${inverse(' ')}`);
  }
}
