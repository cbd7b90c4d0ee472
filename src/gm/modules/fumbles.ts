import { unique } from '../../basics/lists.ts';
import { entry } from '../../content/content.ts';
import { rolesIn } from '../../content/slots.ts';
import type { Approach } from '../../content/vocabulary.ts';
import { feelingText, gainFeeling } from '../../effects/modules/fumbles/feelings.ts';
import { isFumble } from '../../effects/modules/fumbles/index.ts';
import { malfunction } from '../../effects/modules/fumbles/malfunction.ts';
import { LIGHT_STRAIN, strainPilot } from '../../effects/modules/shared/strain.ts';
import type { Feeling, Pilot } from '../../pilot/pilot.ts';
import { ALARM_CLOCK } from '../campaign.ts';
import type { Gm } from '../gm.ts';
import { drawName } from '../people.ts';
import type { StoryRule, Trial } from './index.ts';

/** The fields and approaches that are used on people. */
const PERSONAL = [
  'persuasion',
  'intimidation',
  'etiquette',
  'medicine',
  'martial-arts',
  'charm',
  'empathy',
  'bargaining',
];

/** What each feeling makes easier and harder while its object is in the scene. */
const LEANINGS: Record<Feeling['kind'], Partial<Record<Approach, number>>> = {
  love: { charm: 1, empathy: 1, force: -1, guile: -1 },
  hate: { force: 1, conviction: 1, charm: -1, empathy: -1 },
  fear: { caution: 1, haste: 1, daring: -1, force: -1 },
  approval: { daring: 1, endurance: 1, bargaining: -1, reason: -1 },
};

/** The named people in the scene under way, other than the pilot: first those that its opening names. */
function peopleWith(gm: Gm, pilot: Pilot): string[] {
  const { stage, world } = gm.campaign;
  if (stage.at !== 'scene') return [];
  const scene = entry(gm.content, 'scenes', stage.scene.id);
  const { mate } = stage.scene;
  const roles = (['contact', 'elder', 'commander'] as const).filter((role) => rolesIn(scene).has(role));
  const names = [
    ...roles.map((role) => world[role].name),
    ...(mate && mate !== pilot.id ? [gm.pilot(mate).callsign] : []),
  ];
  return unique([...names.filter((name) => isOnPage(gm, name)), ...names]);
}

const isOnPage = (gm: Gm, name: string) => gm.campaign.page.text.some((text) => text.includes(name));

/** Whoever a check in the scene is aimed at. */
export const personFacing = (gm: Gm, pilot: Pilot) =>
  peopleWith(gm, pilot)[0] ?? drawName(gm.content, gm.dice);

const actsOnPerson = ({ task }: Trial) =>
  task.opposed !== undefined || [task.field, task.approach].some((word) => word && PERSONAL.includes(word));

function violence(gm: Gm, pilot: Pilot): void {
  const note = (text: string) => gm.table.emit({ type: 'note', text: `A fumble: ${text}` });
  if (gm.dice.die(6) <= 3) {
    note(`a shell from somebody else's fight lands close, and throws ${pilot.callsign} flat.`);
    strainPilot(gm.table, pilot, LIGHT_STRAIN);
  } else {
    note('a kill team comes through, after somebody else, and wakes the whole district. Alarm +1.');
    gm.mission.alarm = Math.min(ALARM_CLOCK, gm.mission.alarm + 1);
  }
}

export const fumbles: StoryRule = {
  reasons: (gm, { pilot, task: { approach } }) =>
    pilot.feelings.flatMap((feeling) => {
      const amount = approach && LEANINGS[feeling.kind][approach];
      const present =
        amount && (peopleWith(gm, pilot).includes(feeling.about) || isOnPage(gm, feeling.about));
      return present ? [{ why: feelingText(feeling), amount }] : [];
    }),
  checked(gm, trial, roll) {
    const { pilot, mech, onFoot } = trial;
    if (!isFumble(roll)) return;
    if (mech) malfunction(gm.fight, mech);
    // A mech that is not in the field has a hangar crew to mend it at once.
    if (!onFoot) return;
    if (actsOnPerson(trial)) gainFeeling(gm.table, gm.dice, pilot, personFacing(gm, pilot));
    else violence(gm, pilot);
  },
};
