import { best, unique } from '../basics/lists.ts';
import { listed, plural } from '../basics/text.ts';
import type { Battle, OptionalGoal } from '../battle/battle.ts';
import { takesTurns } from '../battle/unit.ts';
import { EDGES, type Edge } from '../content/vocabulary.ts';
import type { Dice } from '../dice/dice.ts';
import { type Campaign, moveGoodwill } from './campaign.ts';

/** What each optional goal pays when its battle is won: an edge in the next battle, or goodwill. */
const OPTIONAL_PAY: Record<OptionalGoal['id'], { edge: Edge; because: string } | { goodwill: number }> = {
  swift: { edge: 'surprise', because: 'Your last fight was over before a warning could be sent.' },
  bounty: { edge: 'marked', because: 'The codebook from your last fight gives away their positions.' },
  whole: { edge: 'dug-in', because: 'With so little to mend, you have had time to prepare the ground.' },
  careful: { goodwill: 1 },
};

const SWIFT_ROUNDS = 4;
const MOST_WRECKED = 1;

function payText({ id }: OptionalGoal, final: boolean): string {
  if (final) return 'a better score';
  const pay = OPTIONAL_PAY[id];
  return 'edge' in pay ? `in the next battle, ${EDGES[pay.edge]}` : `Goodwill +${pay.goodwill}`;
}

/** One of the goals that this battle leaves in doubt. */
export function pickOptional(dice: Dice, { units, objective }: Battle, timed: boolean): OptionalGoal {
  const guards = units.filter(
    (unit) => unit.side === 'enemy' && takesTurns(unit) && !objective.units.includes(unit.id),
  );
  const officer = best(guards, (unit) => unit.stats.hp);
  const goals: OptionalGoal[] = [
    {
      id: 'careful',
      text: `Wreck at most ${plural(MOST_WRECKED, 'cell')}`,
      met: true,
      limit: MOST_WRECKED,
    },
  ];
  if (units.every((unit) => unit.hp > 0))
    goals.push({ id: 'whole', text: 'Keep every mech above 0 HP', met: true });
  if (timed && objective.rounds > SWIFT_ROUNDS)
    goals.push({ id: 'swift', text: `Win by round ${SWIFT_ROUNDS}`, met: true, limit: SWIFT_ROUNDS });
  if (officer)
    goals.push({
      id: 'bounty',
      text: `Bring down ${officer.name} (${officer.tag})`,
      met: false,
      unit: officer.id,
    });
  return dice.pick(goals);
}

export function payOptional(campaign: Campaign, { objective: { optional }, outcome }: Battle): void {
  if (!optional?.met || !outcome?.won) return;
  const pay = OPTIONAL_PAY[optional.id];
  if ('edge' in pay) campaign.edges.push({ ...pay });
  else moveGoodwill(campaign, pay.goodwill);
}

/** What the opening page says of a battle besides its objective. The game ends with a `final` one. */
export function termsOfBattle(
  { objective: { optional, breaksAt }, reserves }: Battle,
  final: boolean,
): string[] {
  const rounds = unique(reserves.map(({ round }) => round)).sort((a, b) => a - b);
  return [
    ...(optional ? [`Optional: ${optional.text}. Pays: ${payText(optional, final)}`] : []),
    ...(rounds.length ? [`More enemies arrive in round ${listed(rounds.map(String))}`] : []),
    ...(breaksAt
      ? [`The enemy breaks when down to ${breaksAt}, outnumbered, with no armed ace, elite or giant`]
      : []),
  ];
}
