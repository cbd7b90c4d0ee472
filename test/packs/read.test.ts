import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { content } from '#content';
import { Inspector } from '../../src/content/checks/fault.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { checkDrawable } from '../../src/packs/drawable.ts';
import { LIMITS } from '../../src/packs/limits.ts';
import { checkPack, readPack } from '../../src/packs/read.ts';
import { jsonSchemas } from '../../src/packs/schemas.ts';
import { reloaded } from '../support/games.ts';
import { ENEMY, EXAMPLE, edited, example, FRAME, GUN, SCENE, tryPack } from './folders.ts';
import { mutant } from './mutations.ts';

const clean = readPack(EXAMPLE);
const each = (change) =>
  Object.fromEntries(Object.entries(example).map(([file, text]) => change(file, text)));
const texts = (change) => each((file, text) => [file, change(text)]);
const when = (conditions) => edited(SCENE, 'weight: 3', `when: ${conditions}`);
const CONTROL = /[^\n\P{Cc}]/u;

describe('reads like a clean pack', () => {
  it.each(
    Object.entries({
      'a BOM and CRLF': texts((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`),
      'capitals in folders, names and endings': each((file, text) => [file.toUpperCase(), text]),
      'spaces in names, .yml and subfolders': each((file, text) => [
        file.replace('-', ' ').replace('/', '/mine/').replace('.yaml', '.yml'),
        text,
      ]),
      'capitals in keys': texts((text) => text.replace(/^([ -]*)(\w+):/gm, (key) => key.toUpperCase())),
      'capitals in ids, keywords and dice': texts((text) =>
        text.replace(/\[rivet-gun|kinetic$|1d6$|on: hit|immobilized/gm, (word) => word.toUpperCase()),
      ),
      'no-break spaces': texts((text) => text.replace(/(?<=^ *|:) /gm, '\u00a0')),
      'other indenting': texts((text) => stringify(parse(text), { indent: 6, indentSeq: false })),
      'quoted numbers and an empty key': edited(GUN, 'range: 5', 'range: "5"\ntags:'),
      'JSON with tabs, an id and a $schema': each((file, text) => [
        file.replace('.yaml', '.Json'),
        JSON.stringify({ $schema: 'x', id: file.split(/[/.]/)[1], ...parse(text) }, null, '\t'),
      ]),
      'stray files': {
        ...example,
        'README.md': '#',
        '.DS_Store': '\0',
        'weapons/._rivet-gun.yaml': '\0',
        'art/gun.png': '',
      },
    }),
  )('%s', (_, files) => expect(JSON.stringify(tryPack(files))).toBe(JSON.stringify(clean)));
});

describe('names the file, the line, the place and the mistake', () => {
  it.each([
    [edited(GUN, 'range:', 'rnage:'), `${GUN}:7: rnage: there is no such key; did you mean "range"?`],
    [edited(GUN, 'range: 5', 'range: far'), `${GUN}:7: range: this must be a number, not "far"`],
    [edited(GUN, 'range: 5', 'range: 500'), `${GUN}:7: range: this must be at most 40`],
    [
      edited(GUN, 'range: 5', 'range: 5\nRange: 6'),
      `${GUN}:8: Range: "range" is given twice, spelt two ways`,
    ],
    [edited(GUN, 'range: 5', 'range: 5\nrange: 6'), `${GUN}:8: "range" is given twice`],
    [edited(GUN, 'name: Rivet Gun\n', ''), `${GUN}:1: name: this is missing; it takes text`],
    [edited(GUN, '1d6', 'lots'), `${GUN}:9: damage: write dice like 1d6, 2d6+3 or 4`],
    [
      edited(GUN, 'on: hit', 'on: hti'),
      `${GUN}:12: effects 1 > on: "hti" is not known here; did you mean "hit"?`,
    ],
    [
      edited(GUN, 'immobilized', 'immobilised'),
      `${GUN}:14: effects 1 > status: "immobilised" is not known here; did you mean "immobilized"?`,
    ],
    [edited(GUN, '    save', '\tsave'), `${GUN}:13: YAML is indented with spaces, not tabs`],
    [edited(GUN, 'A shipyard tool.', 'A tool: it'), `${GUN}:3: this line does not line up`],
    [
      edited(GUN, 'A shipyard tool.', '{pilot} likes it.'),
      `${GUN}:3: text that holds ": " or starts with a symbol must be in quotes`,
    ],
    [
      edited(ENEMY, 'rivet-gun', 'rivit-gun'),
      `${ENEMY}:19: weapons 1: there is no "rivit-gun" among the weapons; did you mean "rivet-gun"?`,
    ],
    [edited(SCENE, '{place}', '{plaice}'), `${SCENE}:5: text: {plaice} is not a slot`],
    [
      edited(FRAME, '[main, heavy]', '[main, main]'),
      `${FRAME}:34: kit: this kit is not legal: a main mount takes`,
    ],
    [when('{ facts: [won, lost] }'), `${SCENE}:4: when: this scene can never be drawn: "won" and "lost"`],
    [
      {
        [SCENE]: when('{ flags: [signed] }')[SCENE].replace(
          'repairs: 1',
          'remember: { flag: signed, text: You did. }',
        ),
      },
      'can never be drawn: no scene that can come before it',
    ],
    [
      { 'wepons/a.yaml': example[GUN] },
      'wepons/a.yaml: the folder "wepons" is no kind of content; did you mean "weapons"?',
    ],
    [{ [GUN]: `\`\`\`yaml\n${example[GUN]}` }, `${GUN}:1: a line that starts with \`\`\` is not YAML`],
    [{ 'a.yaml': example[GUN] }, 'a.yaml: move it into a folder'],
    [{ 'weapons/a.yaml.txt': '' }, 'take ".txt" off'],
    [{ 'weapons/a.yaml': '' }, 'weapons/a.yaml:1: the file is empty'],
    [{ 'weapons/a.yaml': Buffer.from(`\ufeff${example[GUN]}`, 'utf16le') }, 'save it as UTF-8'],
    [{ 'weapons/pistol.yaml': example[GUN] }, 'the game already has "pistol" among its weapons'],
    [{ 'weapons/constructor.yaml': example[GUN] }, 'keeps the word "constructor"'],
    [{ ...example, 'weapons/Rivet Gun.json': example[GUN] }, 'has the same id, "rivet-gun"'],
    [{ 'README.md': '' }, 'it holds no .yaml, .yml or .json files'],
  ])('%#', (files, message) => expect(tryPack(files)).toContain(message));

  it('of a folder that is not one', () => {
    expect(() => readPack('no/such/pack')).toThrow('no/such/pack: there is no such folder');
    expect(() => readPack('package.json')).toThrow('package.json: this is not a folder');
  });

  it('of a slot with no fallback', () => {
    const faults = [];
    const kept = Object.entries(content.scenes).filter(
      ([, scene]) => !(scene.fallback && scene.slot === 'base'),
    );
    const thinned = { ...content, scenes: Object.fromEntries(kept) };
    checkDrawable(thinned, (shelf, id) => new Inspector(thinned, faults, shelf, id));
    expect(faults.map(({ message }) => message)).toContain(
      'the base slot needs a scene with "fallback: true"',
    );
  });
});

describe('refuses what could stall the game', () => {
  const laughs = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
  const deploying = (id) => `- { on: use, target: cell, limit: battle, deploy: ${id} }\n    - on: struck`;
  it.each([
    [{ [GUN]: `a0: &a0 x\n${laughs.join('\n')}` }, `more than ${LIMITS.aliases} YAML aliases`],
    [{ [GUN]: 'a: &a [*a]' }, 'nested more than'],
    [{ [GUN]: `a: ${'['.repeat(5000)}${']'.repeat(5000)}` }, 'nested more than'],
    [{ [GUN]: `[${'1,'.repeat(LIMITS.values)}1]` }, `more than ${LIMITS.values} values`],
    [{ [GUN]: '#'.repeat(LIMITS.fileKb * 1024 + 1) }, `${LIMITS.fileKb} KB at most`],
    [{ 'weapons/a/b/c/d/e/f/g.yaml': '' }, 'deep at most'],
    [edited(GUN, 'range: 5', 'range: 5\narea: { shape: blast, size: 30 }'), 'a blast must be at most 5'],
    [edited(GUN, '1d6', '99d99'), 'dice may come to 60 at most'],
    [
      edited(GUN, 'range: 5', 'range: 5\nbonuses: { storage: -9 }'),
      'bonuses > storage: this must be at least 0',
    ],
    [edited(ENEMY, '- on: struck', deploying('shipbreaker')), 'there would be no end to them'],
  ])('%#', (files, message) => expect(tryPack(files)).toContain(message));
});

it('lets no escape code out, from text, keys or file names', () => {
  expect(tryPack(edited(GUN, 'name: Rivet Gun', 'name: "\\e[32mRivet\\bGun\\x9b"'))).toEqual(clean);
  for (const files of [
    { 'weapons/\u001b[2J.yaml': '' },
    { '\u001b[2J/a.yaml': '' },
    { [GUN]: '"\\e[2J": 1' },
  ])
    expect(tryPack(files)).toMatch(/^\P{Cc}*\[2J\P{Cc}*$/u);
});

describe('a pack in a save', () => {
  it('is accepted as the reader gave it', () =>
    expect(JSON.stringify(checkPack(reloaded(clean)))).toBe(JSON.stringify(clean)));

  it.each([
    [null, 'not a table'],
    [{ wepons: {} }, 'did you mean "weapons"?'],
    [{ weapons: [] }, 'not listed by id'],
    [JSON.parse('{"weapons": {"__proto__": {}}}'), 'cannot be an id'],
    [{ weapons: { gun: clean.weapons['rivet-gun'] } }, 'weapons/gun: id:'],
    [{ frames: clean.frames }, 'there is no "rivet-gun"'],
    [{ weapons: { gun: JSON.parse('['.repeat(3000) + ']'.repeat(3000)) } }, 'nested more than'],
  ])('is refused when it is spoilt: %#', (data, message) => expect(() => checkPack(data)).toThrow(message));
});

it('answers any spoilt file with a clean refusal, or with a pack that a save can carry', () => {
  const dice = seededDice('spoilt', 'packs');
  const results = Array.from({ length: 60 }, () => tryPack(mutant(dice)));
  for (const result of results)
    if (typeof result === 'string') {
      expect(result).toMatch(/^\w+\/[\w-]+\.yaml:\d+: /);
      expect(result).not.toMatch(CONTROL);
    } else expect(checkPack(reloaded(result))).toEqual(result);
  expect(new Set(results.map((result) => typeof result)).size).toBe(2);
});

it('ships JSON Schemas that are current (npm run schemas)', () => {
  const stale = jsonSchemas().filter(([name, text]) => readFileSync(`docs/schema/${name}`, 'utf8') !== text);
  expect(stale.map(([name]) => name)).toEqual([]);
});
