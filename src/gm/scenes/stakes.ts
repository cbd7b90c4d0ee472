import { clamp, sum } from '../../basics/lists.ts';
import { signed } from '../../basics/text.ts';
import type { Outcome } from '../../content/schema/story.ts';
import { EDGES, type Edge } from '../../content/vocabulary.ts';
import type { Favour } from '../../pilot/pilot.ts';
import { ALARM_CLOCK, STEALTH_CLOCK, type Staging } from '../campaign.ts';
import type { Gm } from '../gm.ts';
import { frontName } from '../jobs.ts';
import { memoryOf } from './conditions.ts';
import { crowdedOut } from './keepsakes.ts';

/** One thing that an outcome does, in a few words, and how much a bot likes it. */
export interface Stake {
  readonly text: string;
  readonly worth: number;
}

const EDGE_WORTH: Record<Edge, number> = {
  surprise: 2,
  forward: 1.5,
  ally: 3,
  thinned: 3,
  time: 1,
  'dug-in': 1,
  marked: 1.5,
  sabotaged: 1.5,
  avoided: 8,
  ambushed: -2,
  scattered: -1,
  reinforced: -2.5,
  rushed: -1.5,
};

/** What the outcome would really do to the alarm, which stops at both ends. */
export const alarmShift = ({ mission: { alarm } }: Gm, outcome: Outcome) =>
  clamp(alarm + (outcome.alarm ?? 0), -STEALTH_CLOCK, ALARM_CLOCK) - alarm;

export function stakesOf(gm: Gm, outcome: Outcome, staging?: Staging): Stake[] {
  const { goodwill, front, damage, repairs, bond, asset, expertise } = outcome;
  const alarm = outcome.alarm ? alarmShift(gm, outcome) : 0;
  const later = gm.campaign.mission?.beats.includes('battle') ? '' : 'next mission, ';
  const lost = gm.campaign.favours.find(({ id }) => id === outcome.lose);
  const instead = (kind: Favour['kind']) => {
    const lapsed = crowdedOut(gm, outcome, kind);
    return lapsed ? ` (in place of ${lapsed.name})` : '';
  };
  const stakes: [when: unknown, text: string, worth: number][] = [
    [outcome.free, 'captives go free', 8],
    [outcome.capture, 'taken prisoner', -8],
    ...outcome.edges.map((edge): [boolean, string, number] => [
      true,
      `${later}${EDGES[edge]}`,
      EDGE_WORTH[edge],
    ]),
    [alarm, `Alarm ${signed(alarm)}`, -alarm * 1.2],
    [goodwill, `Goodwill ${signed(goodwill ?? 0)}`, goodwill ?? 0],
    [front, `${frontName(gm, gm.mission.front)} ${signed(front ?? 0)}`, -(front ?? 0) * 2.5],
    [damage, `mech HP ${signed(-(damage ?? 0))}`, -(damage ?? 0) * 0.3],
    [repairs, `repairs ${signed(repairs ?? 0)}`, repairs ?? 0],
    [
      outcome.restore && gm.campaign.crew.some(({ traits }) => traits.some(({ checked }) => checked)),
      'a trait restored',
      0.7,
    ],
    [outcome.noRest, 'no rest after the next battle', -2],
    [bond, `Bond: ${bond?.name}${instead('bond')}`, 1.5],
    [asset, `Asset: ${asset?.name}${instead('asset')}`, 1.5],
    [expertise, `Expertise: ${expertise?.name}`, 2],
    [lost, `you give up ${lost?.name}`, -1.5],
    [outcome.rival === 'kill', '{rival} dies', 0],
    [outcome.rival === 'spare', '{rival} lives, and owes you', 1],
    [outcome.rival === 'turn', '{rival} changes sides', 8],
    [outcome.want === 'met', '{mate} finds what {mate.they} wanted', 3],
    [outcome.want === 'lost', '{mate} gives up what {mate.they} hoped for', -3],
    [memoryOf(gm, outcome.settle)?.debt, 'a debt is paid', 1],
    [outcome.remember?.debt, 'you will owe a debt', -0.5],
    [outcome.remember && !outcome.remember.debt, 'it will be remembered', 0.2],
  ];
  return stakes
    .filter(([when]) => when)
    .map(([, text, worth]) => ({ text: staging ? gm.sayIn(staging, text) : text, worth }));
}

export const worthOf = (gm: Gm, outcome: Outcome | undefined) =>
  outcome ? sum(stakesOf(gm, outcome), ({ worth }) => worth) : 0;
