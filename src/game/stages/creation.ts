import { copy } from '../../basics/copy.ts';
import { must } from '../../basics/refusal.ts';
import { listed } from '../../basics/text.ts';
import { entry } from '../../content/content.ts';
import type { Invention, Stage } from '../../gm/campaign.ts';
import type { Gm } from '../../gm/gm.ts';
import { drawPilot } from '../../gm/people.ts';
import type { Arrival } from '../../gm/setup.ts';
import type { Pilot } from '../../pilot/pilot.ts';
import { back, type Move, move } from '../choice.ts';
import { CREATION_STEPS, stepsFor } from './creation-steps.ts';
import { inventMove, itemUses, proposal, traitUses } from './inventing.ts';
import { enlist } from './start.ts';

/** The first draft is a generated pilot, who supplies the defaults. Each step then adds a draft. */
type Drafts = readonly Pilot[];

const FIRST_STEP = 2;
const stepOf = ({ setup }: Gm, drafts: Drafts) =>
  (setup.pilot ? stepsFor(setup.pilot) : CREATION_STEPS)[drafts.length - FIRST_STEP];

function summary({ content }: Gm, draft: Pilot): string[] {
  const skills = Object.keys(draft.skills).map((id) => entry(content, 'skills', id).name);
  const who = [
    draft.name,
    draft.callsign && `"${draft.callsign}"`,
    draft.background && entry(content, 'backgrounds', draft.background).name,
  ];
  const mech =
    draft.frame &&
    `${entry(content, 'frames', draft.frame).name}${skills.length ? `, with ${listed(skills)}` : ''}`;
  const names = (things: readonly { name: string }[]) => things.map(({ name }) => name).join(', ');
  return [
    [who.filter(Boolean).join(' '), names(draft.traits)].filter(Boolean).join(': '),
    names(draft.items),
    mech,
  ].filter(Boolean);
}

function showDrafts(gm: Gm, drafts: Drafts, invention?: Invention): void {
  const draft = must(drafts.at(-1));
  const step = stepOf(gm, drafts);
  const text = invention
    ? proposal(gm, invention)
    : (step?.ask(draft, gm.content) ?? `${draft.look}. That is everything.`);
  const changes = drafts.length === FIRST_STEP || !step ? (gm.setup.pilot?.changes ?? []) : [];
  gm.show(
    { at: 'creation', drafts: [...drafts], invention },
    step?.title ?? 'Your pilot',
    changes.length ? [changes.join(' '), text] : [text],
    summary(gm, draft),
  );
}

/** Skills act in the order that they are listed, which must not depend on how a file was laid out. */
const sorted = (ranks: Record<string, number>) =>
  Object.fromEntries(Object.entries(ranks).sort(([a], [b]) => (a < b ? -1 : 1)));

const arrived = (blank: Pilot, { name, callsign, story, background, build }: Arrival): Pilot => {
  const { level, stats, skills, licences, cores, frame, loadout } = copy(build);
  const mech = { level, stats, skills: sorted(skills), licences: sorted(licences), cores, frame, loadout };
  return { ...blank, name, callsign, story, affiliation: '', background, ...mech };
};

export function beginCreation(gm: Gm): void {
  const stranger = drawPilot(gm.content, gm.diceFor('p1'), 'p1');
  const blank = { ...stranger, name: '', callsign: '', background: '', traits: [], items: [], frame: '' };
  const drafts = [stranger, gm.setup.pilot ? arrived(blank, gm.setup.pilot) : blank];
  showDrafts(gm, gm.setup.quick ? withDefaults(gm, drafts) : drafts);
}

const picksFor = (gm: Gm, drafts: Drafts) =>
  stepOf(gm, drafts)?.picks(gm.content, must(drafts.at(-1)), must(drafts[0])) ?? [];

function withDefaults(gm: Gm, drafts: Drafts): Drafts {
  const [first] = picksFor(gm, drafts);
  return first ? withDefaults(gm, [...drafts, first.draft]) : drafts;
}

export function creationMoves(gm: Gm, { drafts, invention }: Extract<Stage, { at: 'creation' }>): Move[] {
  const draft = must(drafts.at(-1));
  const step = stepOf(gm, drafts);
  const next = (changes: Partial<Pilot>) => showDrafts(gm, [...drafts, { ...draft, ...changes }]);
  if (invention)
    return [
      ...(invention.kind === 'item'
        ? itemUses(gm, invention, (item) => next({ items: [...draft.items, item] }))
        : traitUses(gm, invention, step?.invent === 'complicating', (trait) =>
            next({ traits: [...draft.traits, trait] }),
          )),
      back(() => showDrafts(gm, drafts)),
    ];
  const previous = drafts.length > FIRST_STEP ? [back(() => showDrafts(gm, drafts.slice(0, -1)))] : [];
  if (!step) return [move('enlist', 'continue', 'Enlist', () => enlist(gm, draft)), ...previous];
  const { write, invent } = step;
  const [suggested, ...others] = picksFor(gm, drafts).map((pick) =>
    move(pick.id, 'pick', pick.describe, () => next(pick.draft)),
  );
  return [
    must(suggested),
    ...(write
      ? [
          move('write', 'write', 'Write your own...', (text) => next({ [write.key]: text }), {
            text: write.length,
          }),
        ]
      : []),
    ...(invent
      ? [inventMove(gm, invent === 'item' ? 'item' : 'trait', (made) => showDrafts(gm, drafts, made))]
      : []),
    ...others,
    move('finish', 'finish', 'Take the suggestions for all the rest', () =>
      showDrafts(gm, withDefaults(gm, drafts)),
    ),
    ...previous,
  ];
}
