import type { Catalogue } from '../catalogue.ts';
import { cockpit } from './cockpit.ts';
import { cores } from './cores.ts';
import { everest } from './everest.ts';
import { fieldworks } from './fieldworks.ts';
import { mobility } from './mobility.ts';
import { protection } from './protection.ts';

export const GMS_EFFECTS: Catalogue = {
  ...everest,
  ...cockpit,
  ...cores,
  ...fieldworks,
  ...mobility,
  ...protection,
};
