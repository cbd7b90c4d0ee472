import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { fieldOf } from '../../src/battle/figure.ts';
import { blankPicture } from '../../src/game/picture.ts';
import { rosterRows } from '../../src/ui/battle/cards.ts';
import { logRows } from '../../src/ui/battle/log.ts';
import { questionRows } from '../../src/ui/screens/question.ts';
import { Choosing } from '../../src/ui/story/choosing.ts';
import { mechRows } from '../../src/ui/story/mech.ts';
import { optionsOf } from '../../src/ui/story/option.ts';
import { Recap } from '../../src/words/recap.ts';
import { lineText, Transcript } from '../../src/words/transcript.ts';
import { Arena } from '../support/arena.ts';
import { content, testPilot } from '../support/sheets.ts';

const plain = (rows) => rows.map((row) => stripVTControlCharacters(row).replace(/ +/g, ' ').trim());

function transcriptOf(drawing = 'A . b c') {
  const picture = { ...blankPicture(), field: fieldOf(new Arena(drawing).fight) };
  picture.banner = { ...picture.banner, phase: 'battle' };
  return new Transcript(picture);
}

function wound(transcript, unit, target, amount) {
  const hp = transcript.picture.field.figures[target].hp - amount;
  transcript.add({ type: 'attack', unit, target, name: 'Rifle' });
  transcript.add({ type: 'damage', unit: target, amount, rolled: amount, dice: [amount], hp });
}

test('news that overflows the log is told in brief, and then under a recap, the squad first', () => {
  const transcript = transcriptOf();
  wound(transcript, 'b', 'A', 1);
  const recap = new Recap(transcript);
  const log = (width) => plain(logRows(transcript, recap, width, 3, true));
  wound(transcript, 'A', 'b', 5);
  wound(transcript, 'b', 'A', 2);
  expect(log(60).at(-1)).toBe('b: Rifle on A. A takes 2 ([2]).');
  expect(log(28).at(-1)).toBe('b: Rifle on A. A takes 2.');
  wound(transcript, 'c', 'A', 4);
  transcript.add({ type: 'action', unit: 'c', name: 'Eject' });
  transcript.add({ type: 'state', unit: 'c', state: 'destroyed' });
  expect(log(60)).toEqual([
    '▲ A -6, b -5, c out L tells all',
    'c: Rifle on A. A takes 4.',
    'c: Eject. c is destroyed.',
  ]);
});

test("a unit's new statuses share a sentence", () => {
  const transcript = transcriptOf();
  transcript.add({ type: 'action', unit: 'b', name: 'Down!' });
  for (const [unit, name] of [
    ['A', 'Prone'],
    ['A', 'Jammed'],
    ['b', 'Hidden'],
  ])
    transcript.add({ type: 'status', unit, on: true, status: { id: name, name } });
  expect(transcript.lines.map(lineText)).toEqual(['b: Down! A: Prone, Jammed. b: Hidden.']);
});

test('a rest tells only of the heat and strain that are left', () => {
  const transcript = transcriptOf();
  transcript.add({ type: 'page', title: 'Rest', text: [], notes: [] });
  transcript.add({ type: 'heat', unit: 'A', amount: -2, heat: 0 });
  for (const left of [0, 2]) transcript.add({ type: 'note', text: `A's strain eases to ${left}.` });
  expect(transcript.lines.map(lineText)).toEqual(["A's strain eases to 2."]);
});

test('a roster that is short of rows still has every enemy', () => {
  const { field } = transcriptOf('A b c d e').picture;
  expect(rosterRows(field, 29, 4)).toHaveLength(4);
  expect(plain(rosterRows(field, 48, 2))[0]).toMatch(/^b .* 30 d .* 30$/);
  expect(plain(rosterRows(field, 29, 2))).toEqual(['HP b:30 c:30 d:30 e:30']);
  expect(plain(rosterRows(field, 16, 1))[0]).toMatch(/…$/);
});

function choosingAmong(kind, ...abouts) {
  const choosing = new Choosing({});
  choosing.show(optionsOf(abouts.map((about, id) => ({ id: String(id), kind, describe: () => about }))));
  return choosing;
}

test("a question's long option goes on below its row", () => {
  const label = 'Take 1 strain, and wreck the steerage deck';
  const question = { kind: 'push', text: 'Push it?', options: [{}, {}] };
  const rows = plain(questionRows(question, choosingAmong('answer', { label }, { label: 'No' }), 36));
  expect(rows.slice(2, -1)).toEqual([
    '│ ▶ 1 Take 1 strain, and wreck │',
    '│ the steerage deck │',
    '│ 2 No │',
  ]);
});

test('a contract too long for its row loses its code name, and not its objective', () => {
  const contract = { label: 'Sudden Chariot: Recover the recorders', aside: '2 light battles' };
  const row = (width) => plain(choosingAmong('contract', contract).rows(width, 1))[0];
  expect(row(70)).toBe('▶ Sudden Chariot: Recover the recorders 2 light battles');
  expect(row(50)).toBe('▶ Recover the recorders 2 light battles');
});

test("the hangar gives a browsed frame's own figures and trait", () => {
  const shown = (frame) => plain(mechRows(content, testPilot(), frame, 60)).join(' ');
  expect(shown('blank')).toMatch(/Your Blank.*Main: Assault Rifle/);
  expect(shown('pegasus')).toMatch(/Pegasus.*E-Def 10.*Licence rank II Foregone Conclusion.*Smartgun/);
});
