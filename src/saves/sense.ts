import { lookUp } from '../basics/lists.ts';
import { isClass, onBoard, type Unit } from '../battle/unit.ts';
import { inside } from '../board/board.ts';
import { footprint } from '../board/cell.ts';
import type { Content } from '../content/content.ts';
import { choices } from '../game/choices.ts';
import type { Game } from '../game/game.ts';
import { phaseOf, pictureOf } from '../game/picture.ts';
import type { Campaign } from '../gm/campaign.ts';
import type { Build } from '../mech/build.ts';

const NOUNS = {
  frames: 'frame',
  weapons: 'weapon',
  systems: 'system',
  skills: 'skill',
  cores: 'core module',
  backgrounds: 'background',
  conflicts: 'conflict',
  contracts: 'contract',
  scenes: 'scene',
  enemies: 'enemy',
  fields: 'field',
} as const;

type Need = readonly [shelf: keyof typeof NOUNS, id: string | undefined];

const needs = (shelf: Need[0], ids: readonly (string | undefined)[]) => ids.map((id): Need => [shelf, id]);

const needsOfBuild = ({ frame, licences, skills, cores, loadout }: Build) => [
  ...needs('frames', [frame, ...Object.keys(licences)]),
  ...needs('skills', Object.keys(skills)),
  ...needs('cores', cores),
  ...needs('weapons', loadout.mounts.flat()),
  ...needs('systems', loadout.systems),
];

const needsOfUnit = (unit: Unit): Need[] => [
  [isClass(unit) ? 'enemies' : 'frames', unit.abilities.length ? unit.model : undefined],
  ...unit.gear.flatMap(({ kind, id }) => (kind === 'core' ? [] : needs(`${kind}s`, [id]))),
];

const pilotsOf = ({ crew, fallen, rival }: Campaign) => [...crew, ...fallen, ...(rival ? [rival] : [])];

const unitsOf = ({ field, mission }: Campaign) => [
  ...(field?.units ?? []),
  ...[...(field?.reserves ?? []), ...(field?.undo ?? [])].map(({ unit }) => unit),
  ...(mission?.parked ?? []),
];

function needsOf(campaign: Campaign): Need[] {
  const { stage, world, rivalry, jobs, mission } = campaign;
  // A pilot who is still being made has blanks.
  const drafts = stage.at === 'creation' ? stage.drafts : [];
  const needsOfPilot = (pilot: Campaign['crew'][number]): Need[] => [
    ['backgrounds', pilot.background],
    ...needsOfBuild(pilot),
  ];
  return [
    ['conflicts', world.conflict],
    ['frames', rivalry.frame],
    ...needs('contracts', [mission?.contract, ...jobs.map(({ contract }) => contract)]),
    ...(stage.at === 'scene'
      ? [...needs('scenes', [stage.scene.id]), ...needs('fields', [stage.ruling?.field])]
      : []),
    ...[...pilotsOf(campaign), ...(stage.at === 'hangar' ? [stage.entered] : [])].flatMap(needsOfPilot),
    ...drafts.flatMap(needsOfPilot).filter(([, id]) => id),
    ...unitsOf(campaign).flatMap(needsOfUnit),
  ];
}

const campaignsOf = ({ campaign, pending }: Game) => (pending ? [campaign, pending.before] : [campaign]);

/** The first thing that the game names by an id that the content does not have. */
export function missingContent(content: Content, game: Game): string | undefined {
  const { pilot } = game.setup;
  const arriving = pilot && phaseOf(game) === 'setup' ? pilot : undefined;
  const gone = [
    ...campaignsOf(game).flatMap(needsOf),
    ...(arriving
      ? [...needsOfBuild(arriving.build), ...needs('backgrounds', [arriving.background || undefined])]
      : []),
  ].find(([shelf, id]) => id !== undefined && !lookUp<unknown>(content[shelf], id));
  return gone && `the ${NOUNS[gone[0]]} "${gone[1]?.slice(0, 60)}"`;
}

const repeated = (things: readonly { id: string }[]) =>
  things.find(({ id }, index) => things.findIndex((other) => other.id === id) < index)?.id.slice(0, 60);

function faultInField(campaign: Campaign): string | undefined {
  const { field, stage } = campaign;
  if (!field) return stage.at === 'battle' ? 'it is in a battle with no battlefield' : undefined;
  const { units, board, turn } = field;
  const pilots = pilotsOf(campaign).map(({ id }) => id);
  const placed = (unit: Unit) => stage.at === 'battle' && field.round > 0 && onBoard(unit);
  if (repeated(units)) return `two units have the id "${repeated(units)}"`;
  if (turn && !units.some(({ id }) => id === turn.unit)) return 'it is the turn of a unit that is not there';
  for (const unit of units) {
    const who = `the unit "${unit.id.slice(0, 60)}"`;
    if (placed(unit) && !footprint(unit).every((cell) => inside(board, cell))) return `${who} is off the map`;
    if (unit.hp > unit.stats.hp) return `${who} has more HP than its most`;
    if (unit.gear.some(({ slot }, index) => slot !== index)) return `${who} has its gear out of order`;
    if (placed(unit) && unit.pilot !== undefined && !pilots.includes(unit.pilot))
      return `${who} has a pilot who is not there`;
  }
  return undefined;
}

function faultInCrew(campaign: Campaign): string | undefined {
  const { crew, stage } = campaign;
  const named = 'pilot' in stage ? [stage.pilot] : stage.at === 'scene' ? stage.scene.party : [];
  const absent = named.find((id) => !pilotsOf(campaign).some((pilot) => pilot.id === id));
  if (!crew.length && !['setup', 'ended'].includes(phaseOf({ campaign })))
    return 'the squad has nobody in it';
  if (repeated(crew)) return `two pilots have the id "${repeated(crew)}"`;
  return absent === undefined ? undefined : `the pilot "${absent.slice(0, 60)}" is not in the squad`;
}

/** Why a game of the right shape could never have come about, if it could not. The last check is to try it. */
export function nonsenseIn(game: Game): string | undefined {
  const fault = campaignsOf(game)
    .map((campaign) => faultInCrew(campaign) ?? faultInField(campaign))
    .find(Boolean);
  if (fault) return fault;
  try {
    pictureOf(game);
    return choices(game).length || phaseOf(game) === 'ended'
      ? undefined
      : 'there is no way to play on from it';
  } catch (error) {
    return `the game in it cannot be set up (${(error as Error).message.slice(0, 100)})`;
  }
}
