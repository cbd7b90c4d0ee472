import type { Section } from '../../words/sheets.ts';

export const KEYS_EVERYWHERE: Section = {
  heading: 'Keys, anywhere in a game',
  lines: [
    'c  crew sheets        J  journal: the war, the cast, Bonds and Assets',
    'L  the whole log      s  a hint: what the AI would do in your place',
    'A  let the AI play this turn, or make this choice      T  tips off or on',
    'Esc or q  pause: settings, retreat, and leaving. The game is always saved.',
  ],
};

export const BATTLE_KEYS: readonly Section[] = [
  {
    heading: 'Keys in battle',
    lines: [
      'Arrows, hjklyubn or the number pad move the cursor; Enter acts on what is under it.',
      'Esc  bring the cursor back to the pilot',
      'a  aim the best weapon at the best target; then Tab changes target, w weapon, o option, and Enter fires',
      'a  with no shot, aim a free one, or point at a cell that has one',
      'Space  every action, with the reason for any that is greyed',
      'Tab  pick another pilot or, once a turn is under way, look at each enemy',
      'z  undo a move, until dice are rolled      e  end the turn',
      'w  let the next enemy go first             t  show where enemies can shoot',
      'i  list every enemy intent                 x  look at each enemy, nearest first',
      'g  work on the objective beside you, which takes no action, or point the way to it',
      'd  point at the safest cell in reach; d or g again tries a Boost',
    ],
  },
  {
    heading: 'The map',
    lines: [
      '•  you can move here      ◦  you can Boost here, for an action',
      '<> the objective      ** the unit that it names      GA (capitals) your rival',
      '>2 where enemy 2 will stand      ──63── its shot at you, and its chance',
      '<! and <: the objective under an enemy marker, or smoke',
      '%! a shot that cannot miss      !! what an enemy will cover',
      '@@ what your aim would catch      blank cells: a chasm',
      '░░ light cover   ▒▒ heavy   ▓▓ reinforced   xx wreck   ██ wall',
      '++ door   /] open door   ══ bridge   ^^ hazard   ¹ ² height',
      `~~ water and ,' rubble are slow      "" thicket and :: smoke obscure`,
      'Any other sign is a mine, field or beam: put the cursor on it to read what it does.',
    ],
  },
];
