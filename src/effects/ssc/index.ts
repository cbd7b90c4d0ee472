import type { Catalogue } from '../catalogue.ts';
import { blackWitch } from './black-witch.ts';
import { cores } from './cores.ts';
import { deathsHead } from './deaths-head.ts';
import { duskWing } from './dusk-wing.ts';
import { metalmark } from './metalmark.ts';
import { monarch } from './monarch.ts';
import { mourningCloak } from './mourning-cloak.ts';
import { swallowtail } from './swallowtail.ts';

export const SSC_EFFECTS: Catalogue = {
  ...blackWitch,
  ...cores,
  ...deathsHead,
  ...duskWing,
  ...metalmark,
  ...monarch,
  ...mourningCloak,
  ...swallowtail,
};
