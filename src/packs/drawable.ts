import { groupBy } from '../basics/lists.ts';
import type { Inspect } from '../content/checks/fault.ts';
import { type Content, entries } from '../content/content.ts';
import type { Scene } from '../content/schema/story.ts';
import { textsIn } from '../content/slots.ts';
import { type Fact, SCENE_SLOTS } from '../content/vocabulary.ts';

const OPPOSITES: readonly (readonly [Fact, Fact])[] = [
  ['won', 'lost'],
  ['won', 'retreated'],
  ['unscathed', 'mauled'],
  ['unscathed', 'mech-lost'],
  ['loved', 'hated'],
];

function contradiction({ when }: Scene): string | undefined {
  const facts = OPPOSITES.find((pair) => pair.every((fact) => when.facts.includes(fact)));
  const flag = when.flags.find((one) => when.unless.includes(one));
  return facts
    ? `"${facts[0]}" and "${facts[1]}" never hold together`
    : flag && `"${flag}" is both needed and ruled out`;
}

const flagsSetBy = (scene: Scene) =>
  [...textsIn(scene)].flatMap(([flag, path]) =>
    path.at(-1) === 'flag' && path.includes('remember') ? [flag] : [],
  );

/** The scenes that some chain of others leads to. A flag that no scene sets is the game's own to raise. */
function reachable(
  scenes: readonly Scene[],
  sets: ReadonlyMap<Scene, string[]>,
  earned: ReadonlySet<string>,
): Scene[] {
  const lacks = new Map(
    scenes.map((scene) => [scene, new Set(scene.when.flags.filter((flag) => earned.has(flag)))]),
  );
  const waiting = groupBy(
    scenes.flatMap((scene) => scene.when.flags.map((flag) => ({ scene, flag }))),
    ({ flag }) => flag,
  );
  const reached = scenes.filter((scene) => !lacks.get(scene)?.size);
  for (const open of reached)
    for (const { scene, flag } of (sets.get(open) ?? []).flatMap((one) => waiting.get(one) ?? []))
      if (lacks.get(scene)?.delete(flag) && !lacks.get(scene)?.size) reached.push(scene);
  return reached;
}

/** Every scene must be able to come up, and every slot must always have one that can. */
export function checkDrawable(content: Content, inspect: Inspect): void {
  const scenes = entries(content, 'scenes');
  const sets = new Map(scenes.map((scene) => [scene, flagsSetBy(scene)]));
  const earned = new Set([...sets.values()].flat());
  const sound = scenes.filter((scene) => !contradiction(scene));
  const drawable = new Set(
    Object.keys(content.conflicts).flatMap((war) =>
      reachable(
        sound.filter(({ when }) => !when.conflicts.length || when.conflicts.includes(war)),
        sets,
        earned,
      ),
    ),
  );
  for (const scene of scenes.filter((one) => !drawable.has(one))) {
    const why =
      contradiction(scene) ?? 'no scene that can come before it, in the same conflict, remembers its flags';
    inspect('scenes', scene.id).fault(['when'], `this scene can never be drawn: ${why}`);
  }
  for (const slot of SCENE_SLOTS)
    if (!scenes.some((scene) => scene.slot === slot && scene.fallback))
      inspect('scenes', slot).fault([], `the ${slot} slot needs a scene with "fallback: true"`);
}
