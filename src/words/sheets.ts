import { capital, roman } from '../basics/text.ts';
import { type Content, entry } from '../content/content.ts';
import { MECH_STATS } from '../content/vocabulary.ts';
import { feelingText } from '../effects/modules/fumbles/feelings.ts';
import { fieldsOf } from '../game/stages/creation-steps.ts';
import { STAT_NAMES, weaponFigures } from '../game/stages/describe.ts';
import type { Gm } from '../gm/gm.ts';
import { buildMech } from '../mech/build.ts';
import type { Gear, Machine } from '../mech/machine.ts';
import type { Pilot } from '../pilot/pilot.ts';

export interface Section {
  readonly heading: string;
  readonly lines: readonly string[];
}

const SHOWN = [
  'hp',
  'armor',
  'evasion',
  'speed',
  'eDefense',
  'tech',
  'aim',
  'heatCap',
  'sensors',
  'repairCap',
] as const;

const figuresOf = ({ stats }: Machine) =>
  SHOWN.map((stat) => `${STAT_NAMES[stat]} ${stats[stat]}`).join(', ');
const checksOf = ({ stats }: Pick<Pilot, 'stats'>) =>
  MECH_STATS.map((stat) => `${capital(stat)} ${stats[stat]}`).join(', ');

const gearLine = (content: Content, { id, name, kind }: Pick<Gear, 'id' | 'name' | 'kind'>) =>
  `${name}: ${kind === 'weapon' ? weaponFigures(entry(content, 'weapons', id)) : entry(content, 'systems', id).text}`;

const ranks = (content: Content, shelf: 'skills' | 'frames', held: Record<string, number>) =>
  Object.entries(held).map(([id, rank]) => `${entry(content, shelf, id).name} ${roman(rank)}`);

function sheetOf(content: Content, pilot: Pilot): Section {
  const mech = buildMech(content, pilot);
  const { trait, power } = entry(content, 'frames', pilot.frame);
  const row = (label: string, items: readonly string[]) =>
    items.length ? `${label}: ${items.join(', ')}` : '';
  const lines = [
    pilot.look,
    pilot.affiliation && `Affiliation: ${pilot.affiliation}`,
    pilot.story && `"${pilot.story}"`,
    `${entry(content, 'backgrounds', pilot.background).name}: ${fieldsOf(content, pilot.background).join('; ')}`,
    row(
      'Traits',
      pilot.traits.map(
        ({ name, approaches, checked }) => `${name} (${checked ? 'checked off' : approaches.join(', ')})`,
      ),
    ),
    row(
      'Gear',
      pilot.items.map(({ name }) => name),
    ),
    row(
      'Expertise',
      pilot.expertise.map(({ name }) => name),
    ),
    row('Feelings', pilot.feelings.map(feelingText)),
    pilot.strain ? `Strain: ${pilot.strain}` : '',
    row('Skills', ranks(content, 'skills', pilot.skills)),
    row(
      'Training',
      Object.entries(pilot.training ?? {}).map(([id, level]) => `${capital(id)} ${roman(level)}`),
    ),
    row('Licences', ranks(content, 'frames', pilot.licences)),
    row(
      'Core modules',
      pilot.cores.map((id) => entry(content, 'cores', id).name),
    ),
    `Stats: ${checksOf(pilot)}`,
    `${mech.modelName}: ${figuresOf(mech)}`,
    `${trait.name}: ${trait.text}`,
    `${power.name}: ${power.text}`,
    ...mech.gear.filter(({ kind }) => kind !== 'core').map((gear) => gearLine(content, gear)),
  ];
  const fate = pilot.fate === 'ready' ? '' : `, ${pilot.fate}`;
  return {
    heading: `${pilot.name}, "${pilot.callsign}", level ${pilot.level}${fate}`,
    lines: lines.filter(Boolean),
  };
}

export const crewSheets = ({ content, campaign }: Gm) =>
  campaign.crew.map((pilot) => sheetOf(content, pilot));
