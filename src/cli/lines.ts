import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import type { Command } from '../game/game.ts';

/** Standard input, a line at a time. It pauses between lines, so that a fast pipe cannot starve the autosave. */
export async function* inputLines(): AsyncGenerator<string> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity, terminal: false });
  try {
    for await (const line of reader) {
      yield line.trim();
      await setImmediate();
    }
  } finally {
    reader.close();
    process.stdin.destroy();
  }
}

/** A choice's id, then perhaps a space and some text. */
export function readCommand(line: string): Command {
  const [, id = '', text] = /^(\S*)\s*(.+)?$/s.exec(line) ?? [];
  return text === undefined ? { id } : { id, text };
}

export const print = (lines: readonly string[]) => void process.stdout.write(`${lines.join('\n')}\n`);
