import type { Catalogue } from '../catalogue.ts';
import { barbarossa } from './barbarossa.ts';
import { cores } from './cores.ts';
import { genghis } from './genghis.ts';
import { napoleon } from './napoleon.ts';
import { napoleonGear } from './napoleon-gear.ts';
import { patton } from './patton.ts';
import { pattonGear } from './patton-gear.ts';
import { saladin } from './saladin.ts';
import { sherman } from './sherman.ts';
import { tokugawa } from './tokugawa.ts';

export const HA_EFFECTS: Catalogue = {
  ...tokugawa,
  ...barbarossa,
  ...napoleon,
  ...napoleonGear,
  ...sherman,
  ...patton,
  ...pattonGear,
  ...saladin,
  ...genghis,
  ...cores,
};
