import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { content } from '#content';
import { CORE_ACTIONS } from '../../src/battle/parts.ts';
import { statusName } from '../../src/battle/status.ts';
import { SHAPES } from '../../src/board/area.ts';
import { TERRAIN } from '../../src/board/terrain.ts';
import { weapon } from '../../src/content/schema/mechs.ts';
import { MECH_STATS, OBJECTIVES, STATUSES } from '../../src/content/vocabulary.ts';
import { MODULES } from '../../src/effects/modules/index.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { tagName } from '../../src/game/stages/describe.ts';
import { articlesOf, findArticles, nearMisses } from '../../src/reference/index.ts';

const rules = createRules(content, Object.values(MODULES));
const names = (pieces) => Object.values(pieces).map(({ name }) => name);
const kindsOf = (name) => findArticles(rules, name).map(({ kind }) => kind);
const lacking = (wanted, kind) =>
  wanted.filter((name) => !kindsOf(name).some((found) => !kind || found === kind));
const textOf = (name, kind, from = rules) =>
  findArticles(from, name)
    .find((article) => article.kind === kind)
    .paragraphs.join('\n');

/** Whatever a pattern captures anywhere in a folder of source. */
const inSource = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(`${folder}/${file}`, 'utf8').matchAll(pattern)].map((match) => match[1]),
    );

describe('nothing in the game lacks a page', () => {
  it.each(
    Object.entries({
      fields: 'field',
      backgrounds: 'background',
      traits: 'trait',
      items: 'item',
      skills: 'skill',
      frames: 'frame',
      weapons: 'weapon',
      systems: 'system',
      cores: 'core module',
      templates: 'template',
      enemies: undefined,
    }),
  )('%s', (shelf, kind) => expect(lacking(names(content[shelf]), kind)).toEqual([]));

  it('ranks, frame traits, powers and tricks, by their own names', () => {
    expect(lacking(names([...rules.abilities.values()]))).toEqual([]);
    const ranks = names(content.skills).flatMap((name) =>
      ['I', 'II', 'III'].map((rank) => `${name} ${rank}`),
    );
    expect(lacking(ranks, 'skill rank')).toEqual([]);
  });

  it('core actions, each with its price and what it does', () => {
    expect(
      lacking(['Attack', 'Brace', 'Overwatch', 'Interact', 'Skill Check', 'Repair', 'Mend'], 'action'),
    ).toEqual([]);
    expect(names(CORE_ACTIONS).filter((name) => !textOf(name, 'action').includes('\n'))).toEqual([]);
  });

  it("every effect's own actions", () => {
    const effects = [
      ...[...rules.abilities.values()].flatMap((ability) => ability.effects),
      ...[
        ...rules.marks.values(),
        ...rules.markers.values(),
        ...rules.modules,
        ...Object.values(rules.objectives),
      ],
    ];
    const actions = effects.flatMap(({ actions = [], restActions = [] }) => [...actions, ...restActions]);
    expect(actions.length).toBeGreaterThan(100);
    expect(lacking(names(actions).filter(Boolean))).toEqual([]);
  });

  it('statuses, marks and markers', () => {
    const given = inSource('src/battle', /addStatus\([\w.]+, [\w.]+, '([\w-]+)'/g);
    const holds = ['grappled', 'grappling', 'jockeyed', 'jockeying'];
    expect(given).toContain('braced');
    expect(lacking([...given, ...holds].map((id) => statusName(rules, id)))).toEqual([]);
    expect(
      lacking(
        [...STATUSES, ...rules.marks.keys()].map((id) => statusName(rules, id)),
        'status',
      ),
    ).toEqual([]);
    expect(lacking(names([...rules.markers.values()]), 'marker')).toEqual([]);
  });

  it('tags, terrain and objectives', () => {
    expect(
      lacking([...Object.keys(weapon.shape.tags.unwrap().shape).map(tagName), ...SHAPES], 'tag'),
    ).toEqual([]);
    expect(lacking(names(TERRAIN), 'terrain')).toEqual([]);
    expect(lacking([...OBJECTIVES], 'objective')).toEqual([]);
  });

  it('every topic that a choice or a screen links to', () => {
    const linked = inSource('src', /\btopic: (?:\w+ \? '\w+' : )?'([^']+)'/g);
    const standing =
      'checks danger fronts levels hangar gear rests cover heat critical accuracy alarm goodwill';
    expect(linked).toContain('hangar');
    expect(lacking([...linked, ...MECH_STATS, ...standing.split(' ')])).toEqual([]);
  });
});

describe('a page', () => {
  it('always says something, with every figure filled in', () => {
    const faulty = ({ paragraphs }) =>
      !paragraphs.length || paragraphs.some((text) => /\{\w|undefined|NaN|\[object/.test(text));
    expect(articlesOf(rules).filter(faulty)).toEqual([]);
  });

  it('follows the content when that changes', () => {
    const drake = { ...content.frames.drake, hp: 21, mounts: ['flex'] };
    const changed = createRules({ ...content, frames: { ...content.frames, drake } });
    expect(textOf('drake', 'frame', changed)).toMatch(/HP 42,.*\nMounts: flex\./);
  });

  it("shows a frame's portrait, kit and licence", () => {
    expect(findArticles(rules, 'Drake')[0].art).toEqual(content.frames.drake.portrait);
    expect(textOf('drake', 'frame')).toMatch(
      /Kit: .*\nLicence I: .*\nLicence II: the frame.*\nLicence III: /,
    );
  });

  it('quotes the odds that the dice give', () =>
    expect(textOf('accuracy', 'rule')).toContain('55% at +0, 73% at +1'));
});

describe('finding', () => {
  it.each(["Death's Head", 'DEATHS  HEAD ', 'déath’s-head', 'deathshead'])('%s is one name', (name) =>
    expect(names(findArticles(rules, name))).toEqual(["Death's Head"]),
  );

  it('gives every page of that name', () => expect(kindsOf('veteran')).toEqual(['skill', 'template']));

  it("reads the battle menu's names for a mount", () => {
    expect(names(findArticles(rules, '2x Pistol'))).toEqual(['Pistol']);
    expect(names(findArticles(rules, 'Mortar + Pistol at the ground'))).toEqual(['Mortar', 'Pistol']);
  });

  it.each(['', '???', 'constructor', '__proto__'])('finds nothing for "%s"', (name) =>
    expect(findArticles(rules, name)).toEqual([]),
  );

  it.each([
    ['overwtach', 'Overwatch'],
    ['haet', 'Heat'],
    ['barbar', 'Barbarossa'],
    ['crak shot', 'Crack Shot'],
    ['mourningclok', 'Mourning Cloak'],
  ])('takes %s for %s', (typed, meant) => expect(nearMisses(rules, typed)[0].name).toBe(meant));

  it('makes no guess at nonsense', () => {
    for (const text of ['', '!!', 'qqzzxxww', 'z'.repeat(100_000)])
      expect(nearMisses(rules, text)).toEqual([]);
  });
});
