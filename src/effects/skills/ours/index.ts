import type { Catalogue } from '../../catalogue.ts';
import { leader } from './leader.ts';
import { martialArtist } from './martial-artist.ts';
import { nuclearCavalier } from './nuclear-cavalier.ts';
import { scrapper } from './scrapper.ts';
import { siegeSpecialist } from './siege-specialist.ts';
import { skirmisher } from './skirmisher.ts';
import { technophile } from './technophile.ts';
import { vanguard } from './vanguard.ts';
import { veteran } from './veteran.ts';

/** The nine skills whose ranks are this game's own design. */
export const OUR_SKILLS: Catalogue = {
  ...leader,
  ...martialArtist,
  ...nuclearCavalier,
  ...scrapper,
  ...siegeSpecialist,
  ...skirmisher,
  ...technophile,
  ...vanguard,
  ...veteran,
};
