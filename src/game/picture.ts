import { copy } from '../basics/copy.ts';
import { digest } from '../basics/digest.ts';
import { type Field, fieldOf } from '../battle/figure.ts';
import { foldField } from '../battle/fold.ts';
import { entry } from '../content/content.ts';
import type { Question } from '../dice/table.ts';
import {
  ALARM_CLOCK,
  GOODWILL_CLOCK,
  isUnderWay,
  type Page,
  STEALTH_CLOCK,
  type Stage,
} from '../gm/campaign.ts';
import type { Gm, StoryEvent } from '../gm/gm.ts';
import type { Pilot } from '../pilot/pilot.ts';
import { type Game, gmOf } from './game.ts';

export type Phase = 'setup' | 'base' | 'scene' | 'battle' | 'rest' | 'ended';

export interface Clock {
  readonly name: string;
  readonly filled: number;
  readonly size: number;
}

/** Where in the campaign the player is. */
export interface Banner {
  readonly phase: Phase;
  readonly title: string;
  /** Counted from 1, each with its total. */
  readonly mission?: readonly [number, number];
  readonly battle?: readonly [number, number];
  readonly clocks: readonly Clock[];
  readonly fronts: readonly Clock[];
}

export interface Card extends Pick<Pilot, 'id' | 'callsign' | 'level' | 'fate'> {
  readonly frame: string;
  readonly traits: readonly { name: string; checked: boolean }[];
}

/** All that the player has been shown. Live play and replays both draw this. */
export interface Picture {
  banner: Banner;
  page: Page;
  crew: readonly Card[];
  field?: Field;
  question?: Question;
}

export type GameEvent =
  | StoryEvent
  | { type: 'banner'; banner: Banner }
  | { type: 'crew'; crew: readonly Card[] }
  | { type: 'asked'; question: Question; only: Question['side'] }
  | { type: 'answered'; kind: string; answer: string; only: Question['side'] };

const PHASES: Record<Stage['at'], Phase> = {
  new: 'setup',
  quick: 'setup',
  creation: 'setup',
  opening: 'base',
  base: 'base',
  hangar: 'base',
  briefing: 'base',
  packing: 'base',
  scene: 'scene',
  told: 'scene',
  succession: 'scene',
  battle: 'battle',
  rest: 'rest',
  ended: 'ended',
};

export const phaseOf = (game: Pick<Game, 'campaign'>) => PHASES[game.campaign.stage.at];

const alarmClock = (alarm: number) =>
  alarm < 0
    ? { name: 'Stealth', filled: -alarm, size: STEALTH_CLOCK }
    : { name: 'Alarm', filled: alarm, size: ALARM_CLOCK };

function bannerOf(gm: Gm): Banner {
  const { campaign, conflict, setup, length } = gm;
  const { mission, record, goodwill, stage } = campaign;
  const phase = phaseOf(gm);
  const underWay = isUnderWay(mission) || setup.mode === 'skirmish' ? mission : undefined;
  const inCampaign = setup.mode === 'campaign' && phase !== 'setup';
  return {
    phase,
    title: phase === 'setup' ? 'Cavalry' : (underWay?.name ?? conflict.name),
    mission:
      inCampaign && phase !== 'ended'
        ? [Math.min(record.length + 1, length.missions), length.missions]
        : undefined,
    battle:
      underWay && stage.at === 'battle'
        ? [underWay.results.length + 1, underWay.objectives.length]
        : undefined,
    clocks: [
      ...(underWay && phase !== 'base' ? [alarmClock(underWay.alarm)] : []),
      ...(phase === 'setup' ? [] : [{ name: 'Goodwill', filled: goodwill, size: GOODWILL_CLOCK }]),
    ],
    fronts: inCampaign
      ? conflict.fronts.map(({ name }, index) => ({
          name,
          filled: campaign.fronts[index] ?? 0,
          size: length.clock,
        }))
      : [],
  };
}

const crewOf = (gm: Gm): Card[] =>
  gm.campaign.crew.map(({ id, callsign, level, fate, frame, traits }) => ({
    id,
    callsign,
    level,
    fate,
    frame: entry(gm.content, 'frames', frame).name,
    traits: traits.map(({ name, checked }) => ({ name, checked })),
  }));

/** Events for whichever of the banner and the crew has changed since the player was last told. */
export function news(gm: Gm): GameEvent[] {
  const { told } = gm.campaign;
  const events: GameEvent[] = [
    { type: 'banner', banner: bannerOf(gm) },
    { type: 'crew', crew: crewOf(gm) },
  ];
  return events.filter((event) => {
    const last = told[event.type];
    told[event.type] = digest(event);
    return told[event.type] !== last;
  });
}

export function pictureOf(game: Game): Picture {
  const gm = gmOf(game);
  const { page, field } = game.campaign;
  const question = game.pending?.question;
  return copy({
    banner: bannerOf(gm),
    page,
    crew: crewOf(gm),
    field: field && fieldOf(gm.fight),
    question: question?.side === 'squad' ? question : undefined,
  });
}

export const blankPicture = (): Picture => ({
  banner: { phase: 'setup', title: 'Cavalry', clocks: [], fronts: [] },
  page: { title: '', text: [], notes: [] },
  crew: [],
});

export const seenByPlayer = (event: GameEvent) => !('only' in event) || event.only !== 'enemy';

/** Brings the picture up to date with one of the player's events. */
export function fold(picture: Picture, event: GameEvent): void {
  if (event.type === 'banner') picture.banner = event.banner;
  else if (event.type === 'crew') picture.crew = event.crew;
  else if (event.type === 'page') picture.page = { title: event.title, text: event.text, notes: event.notes };
  else if (event.type === 'scene')
    picture.page = { title: event.title, text: [event.text], notes: event.notes ?? [] };
  else if (event.type === 'field') picture.field = copy(event.field);
  else if (event.type === 'asked') picture.question = event.question;
  else if (event.type === 'answered') picture.question = undefined;
  else if (event.type !== 'chose' && event.type !== 'said' && picture.field) foldField(picture.field, event);
}
