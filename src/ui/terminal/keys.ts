import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { printable } from '../../basics/text.ts';

/** `name` is a printable character, or a word such as `enter`, `up` or `ctrl-c`. `text` is what it would type. */
export interface Key {
  readonly name: string;
  readonly text?: string;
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

/** Calls back once for each key, however many arrive together. A paste comes whole, as text and never as keys. */
export function listenForKeys(input: NodeJS.ReadableStream, press: (key: Key) => void): () => void {
  let pasted: string | undefined;
  const listener = (text: string | undefined, key: Keypress) => {
    if (key.name === 'paste-start') pasted = '';
    else if (key.name === 'paste-end') {
      press({ name: 'paste', text: printable(pasted ?? '').trim() });
      pasted = undefined;
    } else if (pasted !== undefined) pasted += text ?? '';
    else for (const one of keysFor(text, key)) press(one);
  };
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  input.on('keypress', listener);
  return () => input.off('keypress', listener);
}
