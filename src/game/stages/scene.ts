import { best } from '../../basics/lists.ts';
import { capital } from '../../basics/text.ts';
import { entries, entry } from '../../content/content.ts';
import type { Outcome } from '../../content/schema/story.ts';
import type { Ruling, Stage, Staging } from '../../gm/campaign.ts';
import type { Gm } from '../../gm/gm.ts';
import { rule } from '../../gm/lexicon.ts';
import { type Attempt, attemptsAt, improvisedWay, isDangerous, type Way } from '../../gm/scenes/attempts.ts';
import { oddsOf } from '../../gm/scenes/odds.ts';
import { resolve } from '../../gm/scenes/resolve.ts';
import { stakesOf, worthOf } from '../../gm/scenes/stakes.ts';
import { favourName } from '../../pilot/checks.ts';
import { intactTraits } from '../../pilot/pilot.ts';
import { back, type Description, type Move, move } from '../choice.ts';

const TYPED_LENGTH = 120;

/** "[Cold] ", for an option that not everybody has. */
function keyTo({ content, campaign }: Gm, { needs = {} }: Way): string {
  const favour = campaign.favours.find(({ kind, id }) => needs[kind] === id);
  const name =
    content.backgrounds[needs.background ?? '']?.name ??
    content.traits[needs.trait ?? '']?.name ??
    content.items[needs.item ?? '']?.name;
  return name || favour ? `[${name ?? capital(favour?.kind ?? '')}] ` : '';
}

function describeAttempt(gm: Gm, staging: Staging, attempt: Attempt, label: string): Description {
  const { way, pilot } = attempt;
  const { heading, terms, chance, sure } = oddsOf(gm, attempt);
  const dangerous = !sure && isDangerous(way);
  const stakes = (outcome: Outcome, ...more: string[]) =>
    [...more, ...stakesOf(gm, outcome, staging).map(({ text }) => text)].join(', ') || 'the story moves on';
  const wound = intactTraits(pilot).length > 1 ? 'a trait checked off' : `${pilot.callsign} is out`;
  const details =
    sure || !way.failure
      ? [`Result: ${stakes(way.success)}.`]
      : [
          `Success: ${stakes(way.success)}.`,
          `Failure: ${stakes(way.failure, ...(dangerous ? [wound] : []))}.`,
        ];
  return {
    label,
    chance,
    aside: pilot.callsign,
    dangerous,
    heading,
    reasons: terms.reasons,
    details,
    topic: dangerous ? 'danger' : 'checks',
  };
}

function worthOfAttempt(gm: Gm, attempt: Attempt): number {
  const { way, pilot, spent } = attempt;
  const { chance } = oddsOf(gm, attempt);
  const wound = isDangerous(way) ? 4 / intactTraits(pilot).length : 0;
  return (
    chance * worthOf(gm, way.success) + (1 - chance) * (worthOf(gm, way.failure) - wound) - spent.length * 0.2
  );
}

/** The option's own id is its likeliest pilot with nothing spent; `@pilot` and `+favour` name the other ways. */
function wayMoves(gm: Gm, staging: Staging, way: Way, label: string): Move[] {
  const attempts = attemptsAt(gm, staging, way);
  const likeliest = best(
    attempts.filter(({ spent }) => !spent.length),
    (attempt) => oddsOf(gm, attempt).chance,
  )?.pilot;
  return attempts
    .sort((a, b) => Number(b.pilot === likeliest) - Number(a.pilot === likeliest))
    .map((attempt) => {
      const { pilot, spent } = attempt;
      return {
        id: way.id + (pilot === likeliest ? '' : `@${pilot.id}`) + spent.map(({ id }) => `+${id}`).join(''),
        kind: 'option',
        variant: { of: way.id, pilot: pilot.id, spends: spent.map(favourName) },
        describe: () => describeAttempt(gm, staging, attempt, label),
        worth: () => worthOfAttempt(gm, attempt),
        take: () => resolve(gm, staging, attempt, label),
      };
    });
}

function showRuling(gm: Gm, scene: Staging, ruling?: Ruling): void {
  const { title, text } = gm.campaign.page;
  const field = ruling?.field && entry(gm.content, 'fields', ruling.field).name;
  const verdict = field
    ? `The game master takes that for ${field}.`
    : 'The game master cannot tell what that would take. Which is it?';
  gm.show(
    { at: 'scene', scene, ruling },
    title,
    text,
    ruling ? [field ? verdict : `"${ruling.words}" ${verdict}`] : [],
  );
}

/** The player accepts the ruling, corrects it, or backs out. */
function rulingMoves(gm: Gm, scene: Staging, ruling: Ruling): Move[] {
  const others = entries(gm.content, 'fields').filter(({ id }) => id !== ruling.field);
  return [
    ...(ruling.field ? wayMoves(gm, scene, improvisedWay(gm, scene, ruling), ruling.words) : []),
    ...others.map(({ id, name, text }) =>
      move(
        id,
        'correct',
        () => ({ label: `${ruling.field ? 'No, it' : 'It'} is ${name}`, details: [text] }),
        () => showRuling(gm, scene, { ...ruling, field: id }),
        { worth: -100 },
      ),
    ),
    back(() => showRuling(gm, scene)),
  ];
}

export function sceneMoves(gm: Gm, { scene, ruling }: Extract<Stage, { at: 'scene' }>): Move[] {
  if (ruling) return rulingMoves(gm, scene, ruling);
  const about = () => ({
    label: 'Something else...',
    details: ['Type what you do. You will see the ruling and your chance before anything is rolled.'],
  });
  return [
    ...entry(gm.content, 'scenes', scene.id).options.flatMap((way) =>
      wayMoves(gm, scene, way, keyTo(gm, way) + gm.sayIn(scene, way.label)),
    ),
    move('else', 'else', about, (text) => showRuling(gm, scene, rule(gm.content, text)), {
      text: TYPED_LENGTH,
      worth: -Infinity,
    }),
  ];
}
