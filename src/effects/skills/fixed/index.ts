import type { Catalogue } from '../../catalogue.ts';
import { ace } from './ace.ts';
import { brawler } from './brawler.ts';
import { crackShot } from './crack-shot.ts';
import { droneCommander } from './drone-commander.ts';
import { duelist } from './duelist.ts';
import { executioner } from './executioner.ts';
import { greaseMonkey } from './grease-monkey.ts';
import { gunslinger } from './gunslinger.ts';
import { hacker } from './hacker.ts';
import { infiltrator } from './infiltrator.ts';
import { lancer } from './lancer.ts';
import { uncannyReflexes } from './uncanny-reflexes.ts';

/** The twelve skills that work exactly as the playtest has them. */
export const FIXED_SKILLS: Catalogue = {
  ...ace,
  ...brawler,
  ...crackShot,
  ...droneCommander,
  ...duelist,
  ...executioner,
  ...greaseMonkey,
  ...gunslinger,
  ...hacker,
  ...infiltrator,
  ...lancer,
  ...uncannyReflexes,
};
