import { entries } from '../../content/content.ts';
import { isFollowUp } from '../../content/follow-ups.ts';
import type { Scene } from '../../content/schema/story.ts';
import type { Fact, SceneSlot } from '../../content/vocabulary.ts';
import { isReady } from '../../pilot/pilot.ts';
import type { Gm } from '../gm.ts';
import { callFor, cast } from './casting.ts';
import { factsNow, fits } from './conditions.ts';

/** How often a scene that the story has earned is drawn ahead of the rest, however large the deck. */
const EARNED_SHARE = 0.8;

const asksAfter = ({ when }: Scene, ...facts: string[]) =>
  when.facts.some((fact) => facts.some((one) => fact.startsWith(one)));

const isEarned = (scene: Scene) =>
  isFollowUp(scene) ||
  !!(scene.when.act || scene.when.arc) ||
  asksAfter(scene, 'rival-', 'captive', 'bereaved');

/** After a hard fight, a quiet scene; after an easy run, a twist. */
export function moodWanted(gm: Gm): Scene['mood'] {
  const { facts, record } = gm.campaign;
  const lately = record.slice(-2).map(({ won }) => won);
  if (facts.some((fact) => fact === 'lost' || fact === 'mauled' || fact === 'mech-lost')) return 'quiet';
  if (facts.length) return facts.includes('unscathed') ? 'twist' : undefined;
  if (lately.at(-1) === false) return 'quiet';
  return lately[0] && lately[1] ? 'twist' : undefined;
}

/** The more specific the match, the likelier; and most of all what will not keep. */
function weightOf(scene: Scene, wanted: Scene['mood']): number {
  const { weight, when, mood } = scene;
  const lists = [when.biomes, when.objectives, when.conflicts].filter((list) => list.length).length;
  const rare = when.facts.filter((fact) => fact !== 'won' && fact !== 'lost').length;
  const pace = !mood || !wanted ? 1 : mood === wanted ? 4 : 0.25;
  const urgency = asksAfter(scene, 'bereaved') ? 20 : when.act ? 8 : when.arc || isFollowUp(scene) ? 5 : 1;
  return weight * 1.5 ** lists * 3 ** rare * pace * urgency;
}

export function stageScene(gm: Gm, scene: Scene): void {
  const { campaign } = gm;
  const staging = cast(gm, scene);
  const text = gm.sayIn(staging, scene.text);
  const { arc, feeling, collateral } = scene.when;
  const notes = feeling || collateral ? staging.party.map((id) => `You are ${gm.pilot(id).callsign}`) : [];
  if (arc && staging.mate) campaign.arcs[staging.mate] = { step: arc.step, at: gm.chapter };
  campaign.seen.push(scene.id);
  campaign.stage = { at: 'scene', scene: staging };
  campaign.page = { title: scene.title, text: [text], notes };
  gm.table.emit({ type: 'scene', id: scene.id, title: scene.title, text, ...(notes.length && { notes }) });
}

function drawScene(gm: Gm, slot: SceneSlot, facts: readonly Fact[], earnedOnly: boolean): Scene | undefined {
  const deck = entries(gm.content, 'scenes').filter((scene) => scene.slot === slot);
  const fitting = deck.filter((scene) => !scene.fallback && fits(gm, scene, facts) && callFor(gm, scene));
  const mercy = fitting.filter((scene) => asksAfter(scene, 'rival-at-mercy'));
  const earned = fitting.filter(isEarned);
  const others = earnedOnly ? [] : fitting.filter((scene) => !isEarned(scene));
  // At base, what was earned has had its own turn.
  const favoured = !others.length || (slot !== 'base' && earned.length && gm.dice.chance(EARNED_SHARE));
  const pile = mercy.length ? mercy : favoured ? earned : others;
  const wanted = moodWanted(gm);
  if (pile.length) return gm.dice.weighted(pile, (scene) => weightOf(scene, wanted));
  // A fallback fills an empty slot; it is not worth playing straight after another scene there.
  const filled = gm.content.scenes[gm.campaign.seen.at(-1) ?? '']?.slot === slot && slot !== 'interlude';
  return earnedOnly || filled ? undefined : gm.dice.pick(deck.filter((scene) => scene.fallback));
}

/** False when nobody is on their feet to play one, or only an earned scene will do and there is none. */
export function openScene(gm: Gm, slot: SceneSlot, earnedOnly = false): boolean {
  const scene = gm.campaign.crew.some(isReady) && drawScene(gm, slot, factsNow(gm), earnedOnly);
  if (scene) stageScene(gm, scene);
  return !!scene;
}
