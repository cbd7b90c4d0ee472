import { sum, unique } from '../basics/lists.ts';
import { capital } from '../basics/text.ts';
import type { Outcome } from '../battle/battle.ts';
import { hasAutopilot } from '../battle/breach.ts';
import { startBattle } from '../battle/round.ts';
import { isActive, type Unit, unitWith } from '../battle/unit.ts';
import { EDGES, type Fact } from '../content/vocabulary.ts';
import { isDown } from '../effects/objectives/kit.ts';
import { setFate } from '../pilot/danger.ts';
import { isReady, isWithSquad } from '../pilot/pilot.ts';
import { budgetFor } from './budget.ts';
import { makeCamp, setField, suitOf } from './camp.ts';
import { atLastBattle } from './campaign.ts';
import { OPENING_EDGES } from './edges.ts';
import { stageBattle } from './encounter.ts';
import type { Gm } from './gm.ts';
import { termsOf } from './jobs.ts';
import { storyRules } from './modules/index.ts';
import { OBJECTIVE_PLANS } from './objectives.ts';
import { payOptional, termsOfBattle } from './optional.ts';
import { refrain } from './refrains.ts';
import { heraldRival, partFromRival, summonRival } from './rival.ts';
import { tallyOf } from './score.ts';

/** Pilots who are able go in their mechs or, if those are wrecked, on foot. The mech of one who is out may go alone. */
function fieldSquad(gm: Gm): Unit[] {
  const mechs = gm.fight.battle.units;
  const squad = gm.campaign.crew.flatMap((pilot) => {
    const mech = mechs.find((unit) => unit.id === pilot.id && isActive(unit));
    if (isReady(pilot)) return [mech ?? suitOf(gm, pilot)];
    return mech && pilot.fate === 'out' && hasAutopilot(gm.fight, mech)
      ? [unitWith(mech, { pilot: undefined })]
      : [];
  });
  gm.mission.parked = mechs.filter((mech) => !squad.some(({ id }) => id === mech.id));
  return squad;
}

export function openBattle(gm: Gm): void {
  const { campaign, mission } = gm;
  const { objectives, results, biome, alarm } = mission;
  const objective = objectives[results.length] ?? 'rout';
  const last = atLastBattle(mission) && gm.setup.mode !== 'skirmish';
  const edges = campaign.edges.map(({ edge }) => edge);
  const ace = summonRival(gm);
  const aces = ace?.side === 'enemy' ? [ace] : [];
  const battle = stageBattle(gm.content, {
    seed: `${gm.setup.seed}/${gm.missionNumber}/${mission.front}/${results.length}`,
    biome,
    objective,
    edges,
    aces,
    subject: last ? termsOf(gm, mission).subject : undefined,
    level: gm.leader.level,
    budget: budgetFor(gm, aces.length),
    doctrine: gm.conflict.doctrine,
    squad: [...fieldSquad(gm), ...(ace?.side === 'squad' ? [ace] : [])],
  });
  const reasons = unique(campaign.edges.map(({ because }) => because));
  const rival = ace ? [heraldRival(gm)] : [];
  const notes = [
    // The battle's own terms list every wave.
    ...unique(edges).flatMap((edge) => (edge === 'reinforced' ? [] : capital(EDGES[edge]))),
    ...(alarm
      ? [`Alarm ${alarm}: the enemy is ${alarm > 0 ? 'out in greater strength' : 'caught short-handed'}`]
      : []),
    ...termsOfBattle(battle, atLastBattle(mission) && (gm.setup.mode !== 'campaign' || !mission.contract)),
  ];
  const orders = `${OBJECTIVE_PLANS[objective].how} You have ${battle.objective.rounds} rounds.`;
  campaign.edges = [];
  gm.show({ at: 'battle' }, battle.objective.text, [...reasons, ...rival, orders], notes);
  setField(gm, battle);
  for (const edge of unique(edges)) OPENING_EDGES[edge]?.(gm.fight);
  for (const rule of storyRules(gm)) rule.battleOpens?.(gm);
  startBattle(gm.fight);
}

/** What the next scenes will know of this battle. */
function factsOf(gm: Gm, { won, how }: Outcome): Fact[] {
  const { units, wrecked } = gm.fight.battle;
  const mechs = units.filter((unit) => gm.campaign.crew.some((pilot) => pilot.id === unit.id));
  const health =
    sum(mechs, (mech) => mech.hp) /
    Math.max(
      1,
      sum(mechs, (mech) => mech.stats.hp),
    );
  const lost = mechs.some(isDown);
  const facts: [Fact, boolean][] = [
    [won ? 'won' : 'lost', true],
    ['retreated', how === 'retreat'],
    ['unscathed', health >= 0.75 && !lost],
    ['mauled', health <= 0.45],
    ['mech-lost', lost],
    ['rubble', wrecked >= 4],
  ];
  return facts.flatMap(([fact, holds]) => (holds ? [fact] : []));
}

/** Whoever is out when a battle is lost is left behind, so long as somebody gets away to come back for them. */
function leaveBehind(gm: Gm): void {
  const { crew } = gm.campaign;
  for (const pilot of crew.filter(({ fate }) => fate === 'out').reverse())
    if (crew.some((other) => other !== pilot && isWithSquad(other))) setFate(gm.table, pilot, 'captive');
}

export function closeBattle(gm: Gm, outcome: Outcome): void {
  const { campaign, mission } = gm;
  mission.results.push(outcome.won);
  campaign.tallies.push(tallyOf(gm, gm.fight.battle));
  campaign.facts = factsOf(gm, outcome);
  payOptional(campaign, gm.fight.battle);
  for (const rule of storyRules(gm)) rule.battleCloses?.(gm);
  partFromRival(gm, outcome.won);
  if (!outcome.won) leaveBehind(gm);
  if (mission.results.length < mission.objectives.length)
    campaign.edges.push(
      outcome.won
        ? { edge: 'thinned', because: refrain(gm, 'pressed') }
        : { edge: 'reinforced', because: refrain(gm, 'pursued') },
    );
  makeCamp(gm);
}
