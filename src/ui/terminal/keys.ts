import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { printable } from '../../basics/text.ts';

/** `name` is a printable character, or a word such as `enter`, `up` or `ctrl-c`. `text` is what it would type. */
export interface Key {
  readonly name: string;
  readonly text?: string;
  /** Where a `click` fell, counted from 0, and how many rows below the line of a menu that is picked out. */
  readonly at?: readonly [column: number, row: number];
  readonly below?: number;
}

const NAMES: Readonly<Record<string, string>> = { return: 'enter', escape: 'esc', delete: 'backspace' };
/** How long a lone Escape waits to see whether it begins a longer code. */
const ESCAPE_WAIT_MS = 25;

function keysFor(text: string | undefined, { name, ctrl, meta, shift, sequence = '' }: Keypress): Key[] {
  // Escape and a letter that arrive together are read by Node as one Alt key.
  if (meta && name !== 'escape' && /^.[ -~\r\t]$/.test(sequence))
    return [{ name: 'esc' }, ...keysFor(sequence.slice(1), { name, sequence: sequence.slice(1) })];
  if (name === 'escape') return [...sequence].map(() => ({ name: 'esc' }));
  if (text && !ctrl && text === printable(text)) return [{ name: text, text }];
  if (!name || name === 'undefined') return [];
  return [
    {
      name:
        ctrl && name.length === 1
          ? `ctrl-${name}`
          : shift && name === 'tab'
            ? 'shift-tab'
            : (NAMES[name] ?? name),
    },
  ];
}

const MOUSE = '\u001b[<';
const MOUSE_BUTTONS: Readonly<Record<string, string>> = { 0: 'click', 2: 'esc', 64: 'up', 65: 'down' };

/** A report reads `button;column;row`, then M for a press or m for a release. */
function mouseKeys(report: string): Key[] {
  const [, button = '', column, row] = /^(\d+);(\d+);(\d+)M$/.exec(report) ?? [];
  const name = MOUSE_BUTTONS[button];
  return name ? [{ name, at: [Number(column) - 1, Number(row) - 1] }] : [];
}

/** Calls back once for each key, however many arrive together. A paste comes whole, as text and never as keys. */
export function listenForKeys(input: NodeJS.ReadableStream, press: (key: Key) => void): () => void {
  let pasted: string | undefined;
  /** Node hands a mouse report over a character at a time. */
  let report: string | undefined;
  const listener = (text: string | undefined, key: Keypress) => {
    if (key.name === 'paste-start') pasted = '';
    else if (key.name === 'paste-end') {
      press({ name: 'paste', text: printable(pasted ?? '').trim() });
      pasted = undefined;
    } else if (pasted !== undefined) pasted += text ?? '';
    else if (key.sequence === MOUSE) report = '';
    else if (report === undefined) for (const one of keysFor(text, key)) press(one);
    else if (/^[\d;]$/.test(text ?? '')) report += text;
    else {
      for (const one of mouseKeys(report + text)) press(one);
      report = undefined;
    }
  };
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  input.on('keypress', listener);
  return () => input.off('keypress', listener);
}
