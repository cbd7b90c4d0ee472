import { capital } from '../../../basics/text.ts';
import { TERRAIN, type Terrain, TOTAL_COVER } from '../../../board/terrain.ts';
import { CONVERSION, SLOWED_CELLS } from './conversion.ts';
import { FIELD_BONUS } from './rolls.ts';

const ROLL = 'one d20 and a bonus needs 10, or must beat the other side; a tie is a Standstill';
const NO_POINTS = 'there are no points of movement';
const AS_CONVERTED = {
  rule: {
    Accuracy: 'Accuracy and Difficulty',
    Armor: 'Armor',
    Damage: 'Weapon damage',
    Evasion: 'Evasion and E-Defense',
    'E-Defense': 'Evasion and E-Defense',
    HP: 'HP',
  },
  status: { Critical: 'Critical', Crippled: 'Crippled' },
  tag: { Blast: 'Areas', Burst: 'Areas', Cone: 'Areas' },
};

const REWRITTEN = {
  rule: {
    Agility: 'Speed does not set how far a mech goes. It adds to the defence roll at flanking or full speed.',
    Checks: `${ROLL}. A field is +${FIELD_BONUS}, and there is no Accuracy die: see Zones.`,
    Cover:
      'sight is by corners and heights, and need not go both ways: see Corners. Cover hinders only a roll, but with the ground module it stops a shot outright.',
    Fields: `a field is +${FIELD_BONUS} on the d20, and a speciality also keeps the higher of two.`,
    Flanking: 'a flank or high ground gives no Accuracy. It makes a sure hit full: see Sure Hits.',
    Ground: 'cover stops a shot outright, and a flank or high ground makes a sure hit full: see Sure Hits.',
    Height: 'a step up costs nothing, and height counts towards what you see over: see Corners.',
    'On foot': "a machine's damage kills outright, and either needs 15 to hit the other: see Structure.",
    Parts: 'each part has Structure of its own, and no d6 disables gear: see Structure.',
    Pushes: 'a defender may push too: a loss to a standstill, or a tie to a win.',
    Turns: 'a turn is any two things, the same one twice included, and a move is one of them: see Speeds.',
  },
  action: {
    Attack:
      "take a sure half hit, or beat the target's roll for a full one: see Sure Hits. A weapon may fire twice.",
    Boost: 'it is a move at full speed, up to two zones: see Speeds.',
    Move: `${NO_POINTS}. A move takes an action, and goes by zones: see Speeds.`,
    Overcharge: 'any action may be repeated without it, so all that it buys is a third thing.',
    'Stand Up': 'it takes one action.',
  },
  status: {
    Crew: 'each has a turn of two things at one weapon or system, or at the wheel. They share out their strain.',
    Prone: 'standing up takes one action.',
    Stunned: 'a pilot can Fight On, for 1d6 strain.',
  },
  tag: {
    Arcing: 'it is an exception to the line of sight that attacks need.',
    Seeking: 'it is an exception to the line of sight that attacks need.',
  },
};

const byKind = (table: Record<string, Record<string, string>>, tell: (text: string) => string) =>
  Object.entries(table).flatMap(([kind, pages]) =>
    Object.entries(pages).map(([name, text]) => ({ kind, name, text: tell(text) })),
  );

function terrainText({ cost, cover, breaks }: Terrain): string | undefined {
  if (cover === TOTAL_COVER) return breaks && 'whatever stands taller sees over it: see Corners.';
  const sentences = [
    cost > 1 && 'it slows only people on foot',
    cover === 2 && 'a unit of size 1/2 cannot see over it',
  ].filter(Boolean);
  return sentences.length ? `${sentences.join(', and ')}.` : undefined;
}

/** The core's pages that would mislead here, each with what holds instead. */
export const amendments = () => [
  ...byKind(AS_CONVERTED, (term) => `${term}: ${CONVERSION[term]}`),
  ...byKind(REWRITTEN, (text) => text),
  ...Object.values<Terrain>(TERRAIN).flatMap((terrain) => {
    const text = terrainText(terrain);
    return text ? { kind: 'terrain', name: capital(terrain.name), text } : [];
  }),
];

/** The core's terms as content words them, and what each comes to here. */
const TERMS: readonly [RegExp, string][] = [
  [/Boost/, 'a Boost is a move at full speed'],
  [/\+\d Speed|to your Speed/, 'Speed adds to the defence roll at flanking or full speed'],
  [/(gives|has) \d (more )?(cell of )?movement/, 'extra movement is one free move at half speed'],
  [/fly twice as far|base Speed/, 'flight at twice the Speed goes one zone further'],
  [/1 more movement|cost enemies 1 more/, `one move crosses at most ${SLOWED_CELLS} slowed cells`],
  [/difficult (terrain|ground)/i, 'terrain slows no machine anyway, so the rest is what counts'],
  [/climbs? /, 'climbing counts for a rise of two levels'],
  [/\bCritical\b/, 'Critical is a torso down to a third'],
  [/Crippled/, 'Crippled is flanking speed only'],
  [/\+\d+ range|double range|and \d range/, 'range is how far a roll goes without Difficulty'],
  [/\+\d (Evasion|E-Defense)|-\d Evasion/, 'each point of Evasion or E-Defense is 1 on the defence roll'],
  [/above Evasion/, 'any total of 20 will do'],
  [/\+[2-9] (Accuracy|Difficulty)/, 'more than one Accuracy or Difficulty only cancels more of the other'],
  [/Invasions.*twice a turn/, 'anybody may Invade twice'],
  [/unarmed attacks deal/, 'every unarmed attack is a hit of 1d6'],
];

/** What a piece of content's own words come to. */
export const termsIn = (text: string) => TERMS.flatMap(([term, meaning]) => (term.test(text) ? meaning : []));
