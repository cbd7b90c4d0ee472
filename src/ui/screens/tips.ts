import { statusName } from '../../battle/status.ts';
import { has, isCritical, isHot, type Unit } from '../../battle/unit.ts';
import type { Game } from '../../game/game.ts';
import { phaseOf } from '../../game/picture.ts';
import { findArticles } from '../../reference/index.ts';
import type { App } from '../app.tsx';
import type { BattleControls } from '../battle/controls.ts';
import type { Option } from '../story/option.ts';

/** What is in front of the player. */
export interface Moment {
  readonly game: Game;
  readonly battle?: BattleControls;
  readonly option?: Option;
}

type Tip = readonly [id: string, text: string, fits: (moment: Moment) => unknown];

const at =
  (stage: string) =>
  ({ game }: Moment) =>
    game.campaign.stage.at === stage && !game.pending;

/** For a pilot who is free to act, with nothing being aimed or picked. */
const inTurn =
  (fits: (battle: BattleControls, unit: Unit) => unknown) =>
  ({ game, battle }: Moment) => {
    const unit = battle?.situation.unit;
    return battle && unit && !game.pending && !battle.aiming && !battle.menu && fits(battle, unit);
  };

/** For a tip that is true only with zones, or only without. */
const zoned =
  (fits: Tip[2], wanted = true) =>
  (moment: Moment) =>
    moment.game.setup.modules.includes('zones') === wanted && fits(moment);

const actionsLeft = ({ fight }: BattleControls) => fight.battle.turn?.actions ?? 2;
const aimed = ({ game, battle }: Moment) => !game.pending && battle?.aiming?.aim?.offer.action.attacks;

/** One idea each, in the order in which a first mission meets them. */
const TIPS: readonly Tip[] = [
  [
    'tips',
    'Lines like this teach the game as you play. T turns them off, or on again.',
    ({ game }) => phaseOf(game) === 'setup',
  ],
  [
    'trait',
    'A trait helps the checks that suit it. The dots by a name count those left.',
    ({ game }) => game.pending?.question.kind === 'trait',
  ],
  [
    'question',
    'A rule is offering you something. The line picked out is the advised one.',
    ({ game }) => game.pending && game.pending.question.kind !== 'trait',
  ],
  [
    'level',
    'Each mission gives a level. Take the suggestion, or spend it in the hangar.',
    (moment) => at('base')(moment) && moment.game.campaign.record.length,
  ],
  ['fronts', 'The three clocks are the war. Winning a contract turns its front back.', at('base')],
  ['scene', 'The figure is your exact chance. A failure changes the story, never ends it.', at('scene')],
  [
    'danger',
    'Failing a dangerous check costs a trait. With all three gone a pilot is out.',
    ({ option }) => option?.about.dangerous,
  ],
  [
    'favour',
    'Press b to spend a Bond or an Asset on this. Each helps once a mission.',
    ({ option }) => (option?.spendings.length ?? 0) > 1,
  ],
  [
    'alarm',
    'Alarm adds to the enemy on this mission. Goodwill is what the locals think.',
    (moment) => at('told')(moment) && (moment.game.campaign.mission?.alarm ?? 0) > 0,
  ],
  [
    'stealth',
    'Stealth is Alarm below 0: it takes from the enemy in the battles to come.',
    (moment) => at('told')(moment) && (moment.game.campaign.mission?.alarm ?? 0) < 0,
  ],
  ['sure', 'Press o for a sure half hit, or to roll for another part. Enter fires.', zoned(aimed)],
  [
    'speed',
    'A turn is any two things. Dots show where one move goes, zone by zone.',
    zoned(inTurn(({ situation }) => situation.move)),
  ],
  [
    'aim',
    'Each +1 or -1 is a d6 for or against you. Cover is the commonest. Enter fires.',
    zoned(aimed, false),
  ],
  [
    'ways',
    'This can be done in more than one way. Press o to see the next.',
    ({ game, battle }) => !game.pending && (battle?.aiming?.ways.length ?? 0) > 1,
  ],
  [
    'move',
    'Steer the cursor to a dotted cell, beside cover if you can, and press Enter.',
    inTurn(({ situation }) => situation.move),
  ],
  [
    'attack',
    'You have a shot. Press a to aim it. A turn is a move and two actions.',
    zoned(
      inTurn((battle, unit) => actionsLeft(battle) && battle.situation.from(unit.at, ({ shot }) => shot)),
      false,
    ),
  ],
  [
    'boost',
    'No shot? a finds one; g, the objective. Boost past the dots for one action.',
    zoned(
      inTurn(
        ({ fight, situation }, unit) =>
          fight.acting && situation.boost && !situation.from(unit.at, ({ shot }) => shot),
      ),
      false,
    ),
  ],
  [
    'actions',
    'Space lists all that you can do. Press e to end this turn. z undoes a move.',
    inTurn(({ fight }) => fight.acting),
  ],
  [
    'intents',
    'Enemies must do as listed, with that chance and damage. Moving can spoil it.',
    inTurn(({ situation }, unit) =>
      situation.from(unit.at, ({ warnings }) => warnings.some(({ chance }) => chance)),
    ),
  ],
  [
    'goal',
    'The objective, top right, is marked <> or ** on the map. ? has your orders.',
    inTurn(
      ({
        fight: {
          battle: { objective },
        },
      }) => objective.cells.length + objective.units.length,
    ),
  ],
  [
    'watched',
    'Red ground is covered by an enemy. Put the cursor on it before you step there.',
    inTurn(({ situation }, unit) =>
      situation.from(unit.at, ({ warnings }) => warnings.some(({ cells }) => cells?.length)),
    ),
  ],
  [
    'order',
    'Tab picks who goes. w lets an enemy go first, so that it comes to you.',
    inTurn(({ situation }) => situation.steps.some(({ kind }) => kind === 'wait')),
  ],
  [
    'inspect',
    'Press x to look at each enemy: its reach and its trick. ? says more.',
    inTurn(({ fight }) => fight.battle.round > 1),
  ],
  [
    'overcharge',
    'Out of actions? Overcharge, under Space, buys one more with heat.',
    inTurn((battle) => !actionsLeft(battle)),
  ],
  [
    'heat',
    'Heat past capacity hurts, and can shut you down. Stabilize cools the mech.',
    inTurn((_, unit) => isHot(unit)),
  ],
  [
    'prone',
    'Prone mechs are easier to hit. Stand Up, under Space, costs your move.',
    zoned(
      inTurn((_, unit) => has(unit, 'prone')),
      false,
    ),
  ],
  [
    'critical',
    'At 0 HP each hit may wreck the mech. Stabilize to repair, or get out of sight.',
    inTurn((_, unit) => isCritical(unit)),
  ],
  ['rest', 'Repairs heal a mech, and are not restored until you are back at base.', at('rest')],
];

/** The reference's first words on each status that the pilot has. */
function statusTips({ battle }: Moment): Tip[] {
  const unit = battle?.situation.unit;
  if (!unit) return [];
  const { rules } = battle.fight;
  return unit.statuses.flatMap(({ id }): Tip[] => {
    const name = statusName(rules, id);
    const text = findArticles(rules, name).find(({ kind }) => kind === 'status')?.paragraphs[0];
    return text ? [[`status.${id}`, `${unit.name}, ${name}: ${text}`, inTurn(() => true)]] : [];
  });
}

/** Teaches by playing: each tip stays up until the player has next acted, and is then never shown again. */
export class Coach {
  private showing?: string;

  constructor(private readonly app: App) {}

  tipFor(moment: Moment): string | undefined {
    const { tips, learnt } = this.app.settings;
    const due = ([id, , fits]: Tip) => !learnt.includes(id) && fits(moment);
    const tip = tips ? (TIPS.find(due) ?? statusTips(moment).find(due)) : undefined;
    this.showing = tip?.[0];
    return tip?.[1];
  }

  toggle(): void {
    const tips = !this.app.settings.tips;
    this.app.message = `Tips are ${tips ? 'on' : 'off'}.`;
    this.app.changeSettings({ tips });
  }

  acted(): void {
    if (this.showing) this.app.changeSettings({ learnt: [...this.app.settings.learnt, this.showing] });
    this.showing = undefined;
  }
}
