import { describe, expect, test } from 'vitest';
import { times } from '../../src/basics/lists.ts';
import { BIOMES } from '../../src/content/vocabulary.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { surveySite } from '../../src/gm/maps/site.ts';
import { expectSoundSite, numberedSite } from '../support/maps.ts';

const survey = (seed, biome, size?) => surveySite(seededDice(`${seed}`, 'map'), biome, size);

test('maps of every biome and size can be fought over', () => {
  for (const { site, label } of times(48, numberedSite)) expectSoundSite(site, label);
});

test('most maps fit a small terminal, or nearly', () => {
  const boards = times(40, (seed) => survey(seed, 'marsh').board);
  const usual = boards.filter(({ width, height }) => width >= 22 && width <= 26 && height <= 16);
  expect(usual.length).toBeGreaterThan(28);
});

test('a size out of bounds is brought within them', () => {
  expect(survey(1, 'city', { width: 5, height: 90 }).board).toMatchObject({ width: 20, height: 22 });
});

describe.each(BIOMES)('%s', (biome) => {
  test.each([
    [20, 14],
    [20, 22],
    [32, 14],
    [32, 22],
  ])('a map of %ix%i is that size, and sound', (width, height) => {
    const site = survey('corner', biome, { width, height });
    expect(site.board).toMatchObject({ width, height });
    expectSoundSite(site, biome);
  });

  test('the same seed draws the same map, and another seed another', () => {
    expect(survey(1, biome)).toEqual(survey(1, biome));
    expect(survey(2, biome).board.terrain).not.toBe(survey(1, biome).board.terrain);
  });

  test('most cover is heavy or reinforced, and there are hazards and high ground', () => {
    const boards = times(10, (seed) => survey(seed, biome).board);
    const count = (letters) => boards.flatMap((board) => board.terrain.match(letters) ?? []).length;
    expect(count(/[hr]/g)).toBeGreaterThan(2 * count(/l/g));
    expect(count(/l/g)).toBeGreaterThan(0);
    expect(count(/\^/g)).toBeGreaterThan(0);
    expect(boards.map((board) => board.levels).join('')).toMatch(/[12]/);
  });
});
