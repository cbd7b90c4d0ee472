import { expect } from 'vitest';
import { seededDice } from '../../src/dice/dice.ts';
import { newSession } from '../../src/play/open.ts';
import { verify } from '../../src/saves/verify.ts';
import { saveOf, setupOf } from './games.ts';
import { openTerminal } from './terminal.ts';

const KEYS = [
  ...['Up', 'Down', 'Down', 'Left', 'Right', 'Right', 'Right', 'Tab', 'Space', 'Space', '\x7f'],
  ...['Enter', 'Enter', 'Enter', 'Enter', 'Enter', ...'aaAAAewotzbsiyn123579'],
];
const ASIDES = [...'?cJL'];

/** Presses keys at random on the real screens. Nothing may crash, spill or stop the save from verifying. */
export async function monkey(changes, presses, size = {}) {
  const session = await newSession(setupOf(changes));
  const terminal = await openTerminal({ session }, size);
  const dice = seededDice(changes.seed, 'monkey');
  for (let press = 0; press < presses && session.view().campaign.stage.at !== 'ended'; press++) {
    const aside = dice.chance(0.03) && terminal.footer.includes('? help');
    await terminal.press(...(aside ? [dice.pick(ASIDES), 'Enter'] : [dice.pick(KEYS)]));
    expect(terminal.text, changes.seed).not.toMatch(/undefined|NaN|\[object|ERROR|\{[A-Za-z.]+\}/);
    expect(terminal.footer.trim(), terminal.text).not.toBe('');
  }
  const save = saveOf(session.recording);
  await terminal.quit();
  return verify(save);
}
