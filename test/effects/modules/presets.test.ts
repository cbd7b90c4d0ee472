import { expect, test } from 'vitest';
import {
  MODULES,
  moduleFault,
  PRESET_TEXTS,
  PRESETS,
  parseRules,
} from '../../../src/effects/modules/index.ts';

test('switches change a preset, in any letter case and spacing, and the order is always the same', () => {
  expect(parseRules('book')).toEqual([]);
  expect(parseRules(' Book , + Pushes,+FUMBLES, ')).toEqual(['fumbles', 'pushes']);
  expect(parseRules('book,+fumbles,+pushes,+pushes')).toEqual(['fumbles', 'pushes']);
  expect(parseRules('standard,+disabling,-pushes')).toEqual([
    ...PRESETS.standard.filter((name) => name !== 'pushes'),
    'disabling',
  ]);
});

test('gritty is standard with boosting, cockpit and disabling', () => {
  expect(PRESETS.gritty).toEqual([...PRESETS.standard, 'boosting', 'cockpit', 'disabling']);
});

test.each([
  ['hard', /no preset "hard".*book, standard, gritty/],
  ['', /no preset ""/],
  ['constructor', /no preset "constructor"/],
  ['pushes', /To add that module to one, write \w+,\+pushes/],
  ['book,+shoves', /no rule module "shoves".*pushes/],
  ['book,-\u001b[2J', /no rule module "\[2j"/],
  ['book,gritty', /Name one preset/],
])('%j is refused, with what would do', (text, message) => {
  expect(() => parseRules(text)).toThrow(message);
});

test('every preset is legal and explained, and so is every module', () => {
  for (const [name, modules] of Object.entries(PRESETS)) {
    expect(moduleFault(modules)).toBeUndefined();
    expect(PRESET_TEXTS[name]).toMatch(/\.$/);
  }
  for (const { text } of Object.values(MODULES)) expect(text).toMatch(/\.$/);
  expect(moduleFault(['shoves'])).toMatch(/no rule module "shoves"/);
});
