import type { Catalogue } from '../catalogue.ts';
import { balor } from './balor.ts';
import { cores } from './cores.ts';
import { goblin } from './goblin.ts';
import { goblinGear } from './goblin-gear.ts';
import { hydra } from './hydra.ts';
import { hydraGear } from './hydra-gear.ts';
import { manticore } from './manticore.ts';
import { medusa } from './medusa.ts';
import { minotaur } from './minotaur.ts';
import { minotaurGear } from './minotaur-gear.ts';
import { pegasus } from './pegasus.ts';
import { pegasusGear } from './pegasus-gear.ts';

export const HORUS_EFFECTS: Catalogue = {
  ...balor,
  ...cores,
  ...goblin,
  ...goblinGear,
  ...hydra,
  ...hydraGear,
  ...manticore,
  ...medusa,
  ...minotaur,
  ...minotaurGear,
  ...pegasus,
  ...pegasusGear,
};
