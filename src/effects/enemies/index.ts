import type { Catalogue } from '../catalogue.ts';
import { artillery } from './artillery.ts';
import { controllers } from './controllers.ts';
import { defenders } from './defenders.ts';
import { juggernaut } from './juggernaut.ts';
import { line } from './line.ts';
import { sniper } from './sniper.ts';
import { squads } from './squads.ts';
import { strikers } from './strikers.ts';
import { support } from './support.ts';
import { templates } from './templates.ts';
import { vehicles } from './vehicles.ts';

export const ENEMY_EFFECTS: Catalogue = {
  ...artillery,
  ...controllers,
  ...defenders,
  ...juggernaut,
  ...line,
  ...sniper,
  ...squads,
  ...strikers,
  ...support,
  ...templates,
  ...vehicles,
};
