import type { Module } from '../../rulebook.ts';
import { intentOf } from './intent.ts';
import { declaredOrder, OUTPACED } from './order.ts';
import { warnings } from './warnings.ts';
import { WATCHING, watching } from './watch.ts';

export const intents: Module = {
  text: 'Each enemy shows its next turn and is bound to it. Pilots who win the initiative can spoil it.',
  parts: () => ({ order: declaredOrder }),
  warnings,
  hooks: {
    moved(_, { unit, how }) {
      const intent = intentOf(unit);
      if (intent && (how === 'shoved' || how === 'carried')) intent.upset = true;
    },
  },
  marks: {
    [WATCHING]: watching,
    [OUTPACED]: { name: 'Outpaced', text: 'It lost the initiative, and acts after every enemy this round.' },
  },
};
