import type { Catalogue } from '../catalogue.ts';
import { blackbeard } from './blackbeard.ts';
import { blackbeardGear } from './blackbeard-gear.ts';
import { cores } from './cores.ts';
import { drake } from './drake.ts';
import { drakeGear } from './drake-gear.ts';
import { lancaster } from './lancaster.ts';
import { nelson } from './nelson.ts';
import { raleigh } from './raleigh.ts';
import { tortuga } from './tortuga.ts';
import { vlad } from './vlad.ts';

export const IPSN_EFFECTS: Catalogue = {
  ...blackbeard,
  ...blackbeardGear,
  ...cores,
  ...drake,
  ...drakeGear,
  ...lancaster,
  ...nelson,
  ...raleigh,
  ...tortuga,
  ...vlad,
};
