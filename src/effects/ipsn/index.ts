import type { Catalogue } from '../catalogue.ts';
import { drake } from './drake.ts';
import { drakeGear } from './drake-gear.ts';
import { nelson } from './nelson.ts';

export const IPSN_EFFECTS: Catalogue = { ...drake, ...drakeGear, ...nelson };
