import type { Biome } from '../content/vocabulary.ts';
import type { Gm } from './gm.ts';

/** What the game master has to say over and over, each in several ways. */
const REFRAINS = {
  board: [
    '{Contact} has more jobs than squads. Each front that you leave alone will get worse.',
    'There are three folders on the desk. {Contact} has squared them up, so as not to seem to have a favourite.',
    '{Contact} has been up all night with the map, and has run out of red pins.',
    'Three runners are waiting outside the hangar, each pretending not to see the others.',
    '"Whichever you pick," says {contact}, "I shall have two calls to make. Do not let that sway you."',
    'The mechs are still wet from the printer when {contact} arrives with the next lot.',
    '{Elder} has been to see {contact} again. One of the folders has been moved to the top.',
  ],
  pressed: [
    'Your last fight has left them short-handed.',
    'A gun that should be here is lying where you left it.',
    'They sent some of this force to stop you earlier, and it has not come back.',
    'There is a gap in their line, with a name still chalked on it.',
    'Their roll call went out in clear, and stopped twice.',
  ],
  pursued: [
    'Those who beat you last time are on their way.',
    'You are trailing smoke, and it is being followed.',
    'The force that drove you off has been told to finish the job.',
    'There are engines behind you, and they are the same ones.',
  ],
  city: [
    'An hour in a gutted arcade, with the mechs standing among the mannequins.',
    'An hour in a tram shed. The last timetable is still up, and says that you have just missed one.',
  ],
  trenches: [
    'An hour under nets in a sunken road, with the hatches open.',
    'An hour in an old gun pit, scraping clay out of the knee joints with a mess tin.',
  ],
  hangar: [
    'An hour in a loading dock, with the shutters down and the lights off.',
    "An hour in a paint shop, where the fans hide your heat and the foreman's calendar is two years slow.",
  ],
  hull: [
    'An hour in the shadow of a radiator fin, clamped on, talking by touch.',
    'An hour inside a dead thruster bell, watching the stars go round the rim.',
  ],
  marsh: [
    'An hour in the reeds, with the water hissing on the heat sinks.',
    'An hour on a mud bank. Wading birds come to inspect the mechs, and one stays.',
  ],
  badlands: [
    'An hour under an overhang, knocking the grit out of the filters.',
    'An hour in a dry wash, moving round with the shade.',
  ],
} satisfies Record<string, string[]> & Record<Biome, string[]>;

/** Goes round them in order, so that the same words never come twice running. */
export function refrain(gm: Gm, which: keyof typeof REFRAINS): string {
  const { record, mission } = gm.campaign;
  const ways = REFRAINS[which];
  const count = which === 'board' ? record.length : record.length * 2 + (mission?.results.length ?? 0);
  return gm.say(ways[count % ways.length] ?? '');
}
