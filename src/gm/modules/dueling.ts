import { tierOf } from '../../mech/build.ts';
import type { Course, StoryRule } from './index.ts';

const WEAPON_SKILLS = [
  'crack-shot',
  'duelist',
  'executioner',
  'gunslinger',
  'lancer',
  'siege-specialist',
  'vanguard',
];

const course: Course = {
  id: 'dueling',
  name: 'Dueling',
  levels: [
    "Roll 2d6 in a duel. Combo closes with an enemy and gives two actions; Duelist's Luck rolls again once a round.",
    'Roll 3d6. Area Effect, Armor Piercing Attack and Called Shot change an attack; Push the Envelope adds movement.',
    'Roll 4d6. Augment Agility trades attacks for Evasion; Redline the Engine stretches a Boost.',
  ],
  fault({ skills, stats }) {
    if (!WEAPON_SKILLS.some((id) => (skills[id] ?? 0) >= 2)) return 'needs rank II in a weapon skill';
    return stats.agility < 2 ? 'needs Agility 2' : undefined;
  },
};

export const dueling: StoryRule = {
  courses: [course],
  /** The ace is a level above the rank and file of its tier, whichever side it is on. */
  battleOpens({ campaign: { rival } }) {
    if (rival) rival.training = { ...rival.training, [course.id]: tierOf(rival.level) };
  },
};
