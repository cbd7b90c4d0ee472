import { parse, stringify } from 'yaml';
import { example } from './folders.ts';

const JUNK = [
  '\u001b[2J',
  '\u009b',
  '\0',
  '\t',
  ': ',
  '- ',
  '"',
  '{',
  ']',
  '*a',
  '&a ',
  '!!binary ',
  '\n',
  '---\n',
  '? ',
  '#',
];
const VALUES = [
  null,
  -1,
  0,
  1,
  3,
  20,
  1e9,
  0.5,
  '',
  ' ',
  true,
  [],
  {},
  [[]],
  'constructor',
  '__proto__',
  '99d99',
  '{nobody}',
  '\u001b]0;x\u0007',
  'gms',
  'drone',
  'melee',
  'superheavy',
  'turn',
  'use',
];

function* places(value) {
  for (const key of typeof value === 'object' && value ? Object.keys(value) : []) {
    yield [value, key];
    yield* places(value[key]);
  }
}

function withNewValue(text, dice) {
  const data = parse(text);
  const [holder, key] = dice.pick([...places(data)]);
  holder[key] =
    typeof holder[key] === 'number' && dice.chance(0.7)
      ? dice.pick([0, 1, 3, 10, 20])
      : VALUES[dice.between(0, VALUES.length - 1)];
  return stringify(data);
}

function withSlip(text, dice) {
  const at = dice.between(0, text.length);
  return text.slice(0, at) + dice.pick(JUNK) + text.slice(at + dice.between(0, 12));
}

/** The example pack, with one file spoilt in one way. */
export function mutant(dice) {
  const file = dice.pick(Object.keys(example));
  return { ...example, [file]: dice.pick([withNewValue, withSlip])(example[file], dice) };
}
