import { sum } from '../basics/lists.ts';
import { type Content, entries } from '../content/content.ts';
import { isFollowUp } from '../content/follow-ups.ts';
import type { Scene } from '../content/schema/story.ts';
import { textsIn } from '../content/slots.ts';
import { keysOf, SCENE_SLOTS } from '../content/vocabulary.ts';

/** The keys of a scene whose values are read by the player. */
const TOLD = new Set<PropertyKey | undefined>(['title', 'text', 'label', 'because']);

const wordsIn = (scene: Scene) =>
  sum([...textsIn(scene)], ([text, path]) => (TOLD.has(path.at(-1)) ? text.split(' ').length : 0));

/** How much use the scenes make of each entry of a shelf, and how much they should. */
export interface Coverage {
  readonly title: string;
  readonly wanted: number;
  readonly counts: readonly (readonly [id: string, count: number])[];
}

function coverageOf(content: Content): Coverage[] {
  const scenes = entries(content, 'scenes');
  const options = scenes.flatMap((scene) => scene.options);
  const scenesWith = (matters: (option: (typeof options)[number]) => boolean | undefined) =>
    scenes.filter((scene) => scene.options.some(matters)).length;
  return [
    {
      title: 'Scenes with a check in each field',
      wanted: 5,
      counts: keysOf(content.fields).map((id) => [id, scenesWith(({ check }) => check?.field === id)]),
    },
    {
      title: 'Scenes in which each trait helps or opens an option',
      wanted: 5,
      counts: entries(content, 'traits').map(({ id, approaches }) => [
        id,
        scenesWith(
          ({ check, needs }) =>
            needs?.trait === id || (!check?.mech && approaches.some((way) => way === check?.approach)),
        ),
      ]),
    },
    {
      title: 'Scenes in which each item helps or opens an option',
      wanted: 5,
      counts: keysOf(content.items).map((id) => [
        id,
        scenesWith(({ check, needs }) => needs?.item === id || check?.items.includes(id)),
      ]),
    },
    {
      title: 'Options that only each background gets',
      wanted: 2,
      counts: keysOf(content.backgrounds).map((id) => [
        id,
        options.filter(({ needs }) => needs?.background === id).length,
      ]),
    },
  ];
}

const sceneLine = (label: string, scenes: readonly Scene[]) =>
  `  ${label.padEnd(12)}${[scenes.length, sum(scenes, wordsIn), scenes.filter(isFollowUp).length]
    .map((figure) => String(figure).padStart(12))
    .join('')}`;

const tallied = (counts: Coverage['counts']) => counts.map(([id, count]) => `${id} ${count}`).join(', ');

export const shelfCounts = (content: Partial<Content>) =>
  tallied(keysOf(content).map((shelf) => [shelf, Object.keys(content[shelf] ?? {}).length]));

/** What there is, and what the scenes neglect, as lines for a writer. */
export function contentStats(content: Content): string[] {
  const scenes = entries(content, 'scenes');
  return [
    'Content',
    `  ${shelfCounts(content)}`,
    '',
    `${'Slot'.padEnd(14)}${['scenes', 'words', 'follow-ups'].map((title) => title.padStart(12)).join('')}`,
    ...SCENE_SLOTS.map((slot) =>
      sceneLine(
        slot,
        scenes.filter((scene) => scene.slot === slot),
      ),
    ),
    sceneLine('all', scenes),
    ...coverageOf(content).flatMap(({ title, wanted, counts }) => [
      '',
      title,
      `  ${tallied(counts)}`,
      `  Under ${wanted}: ${tallied(counts.filter(([, count]) => count < wanted)) || 'none'}`,
    ]),
  ];
}
