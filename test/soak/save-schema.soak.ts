import { test } from 'vitest';
import { sum, times } from '../../src/basics/lists.ts';
import { expectReadable } from '../saves/schema.ts';

const GAMES = Number(process.env.GAMES ?? 120);

test('every state that bots reach would be opened', () => {
  const commands = times(GAMES, (index) => expectReadable(index, Infinity, 5));
  console.log(`${GAMES} games, ${sum(commands, Number)} commands: none refused.`);
});
