import { expect, test } from 'vitest';
import { autoplay } from '../../../src/tactics/autoplay.ts';
import { BOTS } from '../../../src/tactics/bots.ts';
import { expectSound, newGame } from '../../support/games.ts';

test('of two pilots who are out before a battle, only the Technophile has a mech in it, and both have one after', () => {
  const game = newGame({ mode: 'mission' });
  const steps = autoplay(game, { squad: BOTS.greedy, enemy: BOTS.greedy });
  const { campaign } = game;
  const mechs = () => campaign.crew.map(({ id }) => campaign.field.units.find((unit) => unit.id === id));
  while (!campaign.field) steps.next();
  const [, paired, alone] = campaign.crew;
  paired.skills = { technophile: 2 };
  mechs()[1].skills = ['skill:technophile.1', 'skill:technophile.2'];
  mechs()[2].skills = [];
  for (const pilot of [paired, alone]) pilot.fate = 'out';
  while (!campaign.field.round) steps.next();
  expect(mechs().slice(1)).toMatchObject([{ state: 'active', pilot: undefined }, undefined]);
  while (campaign.field.round) {
    expectSound(campaign.field);
    steps.next();
  }
  expect(mechs().map(({ pilot }) => pilot)).toEqual(campaign.crew.map(({ id }) => id));
});
