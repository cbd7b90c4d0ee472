import { entries } from '../../content/content.ts';
import type { Scene } from '../../content/schema/story.ts';
import { rolesIn } from '../../content/slots.ts';
import type { Fact, SceneSlot } from '../../content/vocabulary.ts';
import { isReady } from '../../pilot/pilot.ts';
import { GOODWILL_CLOCK, SQUAD_SIZE, type Staging } from '../campaign.ts';
import type { Gm } from '../gm.ts';

export const remembers = (gm: Gm, flag: string) =>
  gm.campaign.memories.some((memory) => memory.flag === flag);

function factsNow(gm: Gm): Fact[] {
  const { facts, crew, fallen, goodwill, fronts, mission } = gm.campaign;
  const standing: [Fact, boolean][] = [
    ['captive', crew.some((pilot) => pilot.fate === 'captive')],
    // Grief is fresh until the dead pilot's place is filled.
    ['bereaved', fallen.length > 0 && crew.length < SQUAD_SIZE],
    ['alarmed', (mission?.alarm ?? 0) >= 2],
    ['loved', goodwill >= GOODWILL_CLOCK - 1],
    ['hated', goodwill <= 1],
    ['desperate', Math.max(...fronts) >= gm.length.clock - 1],
  ];
  return [...facts, ...standing.flatMap(([fact, holds]) => (holds ? [fact] : []))];
}

const needsMate = (scene: Scene) =>
  rolesIn(scene).has('mate') || scene.options.some(({ by }) => by === 'mate');

function fits(gm: Gm, scene: Scene, facts: readonly Fact[]): boolean {
  const { when } = scene;
  const { mission, campaign } = gm;
  const anyOf = <T>(wanted: readonly T[], actual: T | undefined) =>
    !wanted.length || wanted.some((one) => one === actual);
  const objective = mission.objectives[Math.min(mission.results.length, mission.objectives.length - 1)];
  return (
    !campaign.seen.includes(scene.id) &&
    when.facts.every((fact) => facts.includes(fact)) &&
    when.flags.every((flag) => remembers(gm, flag)) &&
    !when.unless.some((flag) => remembers(gm, flag)) &&
    anyOf(when.biomes, mission.biome) &&
    anyOf(when.objectives, objective) &&
    anyOf(when.conflicts, campaign.world.conflict) &&
    (!needsMate(scene) || campaign.crew.filter(isReady).length > 1)
  );
}

/** The more specific the match, the likelier; a follow-up most of all. */
function weightOf({ weight, when }: Scene): number {
  const lists = [when.biomes, when.objectives, when.conflicts].filter((list) => list.length).length;
  const rare = when.facts.filter((fact) => fact !== 'won' && fact !== 'lost').length;
  return weight * 1.5 ** lists * 3 ** rare * 8 ** when.flags.length;
}

/** The best specialist is not always there. */
function cast(gm: Gm, scene: Scene): Staging {
  const [first, ...others] = gm.campaign.crew.filter(isReady).map((pilot) => pilot.id);
  const [mate, ...rest] = needsMate(scene) ? gm.dice.draw(others) : [undefined, ...gm.dice.draw(others)];
  const everybody = [first, ...rest].filter((id) => id !== undefined);
  const alone =
    scene.options.some(({ by }) => by === 'pilot') || mate
      ? everybody.slice(0, 1)
      : gm.dice.draw(everybody, 1);
  const present = { all: everybody, pair: everybody.slice(0, mate ? 1 : 2), alone }[scene.party];
  return {
    id: scene.id,
    party: gm.campaign.crew.map(({ id }) => id).filter((id) => present.includes(id)),
    mate,
  };
}

export function stageScene(gm: Gm, scene: Scene): void {
  const { campaign } = gm;
  const staging = cast(gm, scene);
  const text = gm.say(scene.text, staging.mate);
  campaign.seen.push(scene.id);
  campaign.stage = { at: 'scene', scene: staging };
  campaign.page = { title: scene.title, text: [text], notes: [] };
  gm.table.emit({ type: 'scene', id: scene.id, title: scene.title, text });
}

/** False when nobody is on their feet to play one. */
export function openScene(gm: Gm, slot: SceneSlot): boolean {
  if (!gm.campaign.crew.some(isReady)) return false;
  const deck = entries(gm.content, 'scenes').filter((scene) => scene.slot === slot);
  const facts = factsNow(gm);
  const fitting = deck.filter((scene) => !scene.fallback && fits(gm, scene, facts));
  stageScene(
    gm,
    fitting.length
      ? gm.dice.weighted(fitting, weightOf)
      : gm.dice.pick(deck.filter((scene) => scene.fallback)),
  );
  return true;
}
