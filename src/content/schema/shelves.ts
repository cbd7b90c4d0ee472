import type { z } from 'zod';
import { coreModule, enemy, frame, skill, system, template, topic, weapon } from './mechs.ts';
import { approach, background, field, item, pool, readyMade, trait } from './pilots.ts';
import { chatter, conflict, contract, scene, voice } from './story.ts';

/** Each kind of content, under the name of the folder that holds it. */
export const SHELVES = {
  fields: field,
  approaches: approach,
  backgrounds: background,
  traits: trait,
  items: item,
  pilots: readyMade,
  pools: pool,
  skills: skill,
  frames: frame,
  weapons: weapon,
  systems: system,
  cores: coreModule,
  enemies: enemy,
  templates: template,
  scenes: scene,
  conflicts: conflict,
  contracts: contract,
  voices: voice,
  chatter,
  topics: topic,
};

export type Shelf = keyof typeof SHELVES;
export type Content = {
  readonly [S in Shelf]: Readonly<Record<string, z.output<(typeof SHELVES)[S]> & { id: string }>>;
};
