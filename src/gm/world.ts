import { type Content, entries, entry } from '../content/content.ts';
import { keysOf, PRONOUNS } from '../content/vocabulary.ts';
import { openStream, seededDice } from '../dice/dice.ts';
import { type Campaign, GOODWILL_CLOCK, type World } from './campaign.ts';
import { drawFrom } from './people.ts';
import { createRivalry } from './rival.ts';
import type { Setup } from './setup.ts';

/** The world comes from the seed alone, whoever the pilot is. */
export function createWorld(content: Content, seed: string): World {
  const dice = seededDice(seed, 'world');
  const conflict = dice.pick(entries(content, 'conflicts')).id;
  const planet = drawFrom(content, dice, 'planets');
  const names = dice.draw(entry(content, 'pools', 'family-names').entries, 3);
  const person = (index: number) => ({ name: names[index] ?? '', pronoun: dice.pick(keysOf(PRONOUNS)) });
  const cast = { contact: person(0), commander: person(1), elder: person(2) };
  const rival = { name: drawFrom(content, dice, 'aces'), pronoun: dice.pick(keysOf(PRONOUNS)) };
  return { conflict, planet, ...cast, rival };
}

export function createCampaign(content: Content, { seed }: Setup): Campaign {
  const world = createWorld(content, seed);
  const { fronts } = entry(content, 'conflicts', world.conflict);
  return {
    stage: { at: 'new' },
    page: { title: '', text: [], notes: [] },
    world,
    fronts: fronts.map(() => 1),
    reports: fronts.map(() => 0),
    goodwill: GOODWILL_CLOCK / 2,
    crew: [],
    fallen: [],
    rivalry: createRivalry(content, seed),
    arcs: {},
    talk: { hush: 0, cues: 0, heard: [] },
    favours: [],
    memories: [],
    facts: [],
    edges: [],
    seen: [],
    record: [],
    tallies: [],
    jobs: [],
    dice: openStream(seed, 'story'),
    told: {},
  };
}
