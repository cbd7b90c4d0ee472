import { best } from '../basics/lists.ts';
import type { BattleEvent } from '../battle/events.ts';
import { createUnit, isActive, type Unit } from '../battle/unit.ts';
import { distance } from '../board/cell.ts';
import { type Content, entries } from '../content/content.ts';
import { type Fact, keysOf } from '../content/vocabulary.ts';
import { seededDice } from '../dice/dice.ts';
import { buildMech } from '../mech/build.ts';
import { isAlive } from '../pilot/pilot.ts';
import { atLastBattle, type Rivalry, type Tactic } from './campaign.ts';
import type { Gm } from './gm.ts';
import { acePilot } from './people.ts';

/** The rival's unit, on either side. */
export const ACE = 'ace';
const FAR = 8;

/** The frames that answer each way of fighting, and what the squad is told of the change. */
export const LESSONS: Record<Tactic, { frames: readonly string[]; text: string }> = {
  melee: { frames: ['vlad', 'blackbeard'], text: 'to punish anyone who comes within reach' },
  close: { frames: ['deaths-head', 'monarch'], text: 'to kill from beyond the range of your guns' },
  far: { frames: ['mourning-cloak', 'tokugawa'], text: 'to get in under your long guns' },
  tech: { frames: ['goblin', 'black-witch'], text: 'to beat your hackers at their own game' },
};

export function createRivalry(content: Content, seed: string): Rivalry {
  const frames = entries(content, 'frames').filter(({ maker, loaned }) => maker !== 'gms' && !loaned);
  const frame = seededDice(seed, 'rival-frame').pick(frames).id;
  return { fate: 'hostile', frame, meetings: [], spared: false, watched: {} };
}

export function rivalFacts({ fate, meetings, spared }: Rivalry): Fact[] {
  const last = meetings.at(-1);
  if (fate !== 'hostile') return [`rival-${fate}`];
  if (!last) return [];
  return [
    'rival-met',
    last.beaten ? 'rival-beaten' : 'rival-won',
    ...(spared ? (['rival-spared'] as const) : []),
  ];
}

/** The ace comes to the last battle of every third mission (every other, if turned or time is short) and of the finale. */
export function summonRival(gm: Gm): Unit | undefined {
  const { campaign, content, mission } = gm;
  const { rivalry, record, world } = campaign;
  const turned = rivalry.fate === 'turned';
  const due = !mission.contract || record.length % (turned || gm.setup.length === 'short' ? 2 : 3) === 1;
  if (rivalry.fate === 'dead' || !due || !atLastBattle(mission)) return undefined;
  const { name, pronoun } = world.rival;
  const pilot = acePilot(content, gm.diceFor('rival'), 'rival', rivalry.frame, gm.leader.level);
  campaign.rival = { ...pilot, callsign: name, pronoun, voice: turned ? 'turncoat' : 'rival' };
  rivalry.watched = {};
  const side = turned ? 'squad' : 'enemy';
  return createUnit(buildMech(content, pilot), {
    id: ACE,
    name,
    tag: rivalTag(name),
    side,
    pilot: pilot.id,
    at: 0,
  });
}

/** What a battle's opening says of the ace, who remembers the last one. */
export function heraldRival(gm: Gm): string {
  const { fate, meetings, spared, lesson } = gm.campaign.rivalry;
  const last = meetings.at(-1);
  const say = (text: string) => gm.say(text, { there: last?.place });
  if (fate === 'turned')
    return say('{rival} falls in beside you, with the old colours burned off the {rivalmech}.');
  if (!last) return say('{Enemy} has sent its ace: {rival}, whose {rivalmech} has never been brought down.');
  if (!last.beaten)
    return say(
      '{rival} is here in the same {rivalmech}, with your colours added to its tally since {there}.',
    );
  const refit = lesson ? `in a new {rivalmech}, fitted ${LESSONS[lesson].text}` : 'in the same {rivalmech}';
  const words = spared
    ? '"You let me live once. I have not found a way to forgive it."'
    : meetings.length > 1
      ? '"Again, then. I only have to be right once."'
      : '"I have watched {there} every night since."';
  return say(`{rival} is back, ${refit}. ${words}`);
}

/** The ace takes note of how the squad attacks. */
export function watchAttack(
  gm: Gm,
  attacker: Unit,
  { kind, at }: Extract<BattleEvent, { type: 'attack' }>,
): void {
  const { rival, rivalry } = gm.campaign;
  if (!rival || attacker.side !== 'squad') return;
  const tactic = kind === 'ranged' ? (distance(attacker, { at, size: 1 }) > FAR ? 'far' : 'close') : kind;
  rivalry.watched[tactic] = (rivalry.watched[tactic] ?? 0) + 1;
}

/** Records the meeting. The ace always gets clear of the first; after that, one brought down in a won battle is at your mercy. */
export function partFromRival(gm: Gm, won: boolean): void {
  const { campaign } = gm;
  const { rival, rivalry } = campaign;
  if (!rival) return;
  const mech = gm.fight.find(ACE);
  campaign.rival = undefined;
  if (!isAlive(rival)) rivalry.fate = 'dead';
  if (rivalry.fate !== 'hostile') return;
  const down = !mech || (!isActive(mech) && mech.state !== 'gone');
  rivalry.meetings.push({ place: gm.mission.place, at: gm.chapter, beaten: won || down });
  if (won && down && rivalry.meetings.length > 1) campaign.facts.push('rival-at-mercy');
}

/** What the debriefing says of an ace who was beaten on this mission and is still at large. */
export function rivalNews(gm: Gm): string[] {
  const { fate, meetings } = gm.campaign.rivalry;
  const last = meetings.at(-1);
  if (fate !== 'hostile' || !last?.beaten || last.at < gm.chapter) return [];
  const news =
    meetings.length > 1
      ? '{rival} is back behind the lines, and has been seen in the workshops.'
      : '{rival} got home, and has asked for every recording of the fight.';
  return [gm.say(news)];
}

/** Between missions, a beaten ace takes a frame that answers what the squad did most. */
export function refitRival(gm: Gm): void {
  const { rivalry } = gm.campaign;
  const { watched, meetings, fate } = rivalry;
  const lesson = best(keysOf(watched), (tactic) => watched[tactic] ?? 0);
  rivalry.watched = {};
  if (!lesson || fate !== 'hostile' || !meetings.at(-1)?.beaten) return;
  rivalry.lesson = lesson;
  rivalry.frame = LESSONS[lesson].frames.find((frame) => frame !== rivalry.frame) ?? rivalry.frame;
}

/** Two capitals of their name, which nobody else on the map has. */
export const rivalTag = (name: string) => `${name.replace(/[^a-z]/gi, '')}XX`.slice(0, 2).toUpperCase();
