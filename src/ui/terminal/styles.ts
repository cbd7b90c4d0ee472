/** The code that ends each attribute: bold, faint, italic, underline and inverse. */
const ENDS: Readonly<Record<string, string>> = { 1: '22', 2: '22', 3: '23', 4: '24', 7: '27' };

/** How a cell looks, as SGR parameters. There is one object for each look, so `===` compares them. */
export class Style {
  private static readonly known = new Map<string, Style>();
  private readonly successors = new Map<string, Style>();
  private readonly switches = new Map<Style, string>();
  readonly codes: readonly string[];
  /** Cells erased in this style are plain. */
  readonly clear: boolean;

  private constructor(
    readonly attributes: readonly string[],
    readonly fore: string,
    readonly back: string,
  ) {
    this.codes = [...attributes, fore, back].filter(Boolean);
    this.clear = !back && !attributes.includes('4') && !attributes.includes('7');
  }

  static of(attributes: readonly string[] = [], fore = '', back = ''): Style {
    const sorted = [...new Set(attributes)].sort();
    const key = `${sorted}/${fore}/${back}`;
    const style = Style.known.get(key) ?? new Style(sorted, fore, back);
    Style.known.set(key, style);
    return style;
  }

  private changedBy(code: string): Style {
    const { attributes, fore, back } = this;
    const number = Number.parseInt(code, 10) || 0;
    const colour = number === 39 || number === 49 ? '' : code;
    if (number === 0) return PLAIN;
    if (number >= 30)
      return Math.floor(number / 10) % 3
        ? Style.of(attributes, fore, colour)
        : Style.of(attributes, colour, back);
    return Style.of(
      ENDS[code] ? [...attributes, code] : attributes.filter((on) => ENDS[on] !== code),
      fore,
      back,
    );
  }

  /** Takes the parameters of one code as chalk writes them: one attribute or colour at a time. */
  after(code: string): Style {
    let style = this.successors.get(code);
    if (!style) {
      style = this.changedBy(code);
      this.successors.set(code, style);
    }
    return style;
  }

  private differences(next: Style): string[] {
    const ends = this.attributes.flatMap((on) => (next.attributes.includes(on) ? [] : (ENDS[on] ?? [])));
    return [
      ...ends,
      ...next.attributes.filter((on) => !this.attributes.includes(on) || ends.includes(ENDS[on] ?? '')),
      ...(this.fore === next.fore ? [] : [next.fore || '39']),
      ...(this.back === next.back ? [] : [next.back || '49']),
    ];
  }

  /** The shorter of two codes: one that starts afresh, and one that changes only what differs. */
  switchTo(next: Style): string {
    let code = next === this ? '' : this.switches.get(next);
    if (code === undefined) {
      const afresh = next === PLAIN ? '' : ['0', ...next.codes].join(';');
      const changed = this.differences(next).join(';');
      code = `\u001b[${changed.length < afresh.length ? changed : afresh}m`;
      this.switches.set(next, code);
    }
    return code;
  }
}

export const PLAIN = Style.of();
