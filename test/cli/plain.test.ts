import { expect, test } from 'vitest';
import { fieldOf } from '../../src/battle/figure.ts';
import { squadLines } from '../../src/cli/plain-look.ts';
import { Arena } from '../support/arena.ts';
import { program } from '../support/cli.ts';

/** What is printed in answer to each line, once the first pilot's turn has begun. */
function answers(...lines) {
  const typed = ['1', ...lines].map((line) => `${line}\nrules zzzzzz\n`).join('');
  const { stdout } = program().run('skirmish --seed words --plain', typed);
  return stdout.split('No page has that name.\n');
}

test('a battle can be understood from the words alone', () => {
  const [turn, about, cell, astray] = answers('about 1', 'look 3 3', 'look 99,1');
  expect(turn).toMatch(/will .*: \d+% to hit, about \d+ damage\./);
  expect(turn).toMatch(/Boost to .*1 action.*\n +From there: (no shot|best shot)/);
  expect(turn).not.toMatch(/ at [A-Z][a-z] [A-Z]/);
  expect(about.trim().split('\n')).toHaveLength(2);
  expect(cell).toMatch(/^3,3: [a-z ]+, height \d\./);
  expect(astray).toMatch(/^Name a cell, from look 0,0 to look \d+,\d+\./);
});

test('only changes are told again, and seldom wanted actions wait to be asked for', () => {
  const [turn, again, more, look] = answers('', 'more', 'look');
  expect(turn).toContain(' HP, ');
  expect(again).not.toContain(' HP, ');
  expect(look).toContain(' HP, ');
  expect(again).not.toContain('Shut Down');
  expect(more).toMatch(/^\d+\. Shut Down/m);
});

test('a question gives its advice, and a scene reads each option once', () => {
  const { stdout } = program().run('mission --seed pl1 --plain', 'auto\n'.repeat(45));
  expect(stdout).toMatch(/\(Standing order: [a-z-]+\)\n(.*\n){0,5}\d\. .* \(advised\)/);
  expect(stdout).toMatch(/^\d+\. Option \d another way \(\w+, \d+%\)/m);
});

test('a rest tells how each mech stands', () => {
  const field = fieldOf(new Arena('A . b', { A: { set: { hp: 4, repairs: 1 } } }).fight);
  expect(squadLines({ crew: [{ id: 'A' }], field })).toEqual([
    `  A: 4/${field.figures.A.stats.hp} HP, 1 repair left.`,
  ]);
});
