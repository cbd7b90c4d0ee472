import { has, isCritical, isHot, type Unit } from '../../battle/unit.ts';
import type { Game } from '../../game/game.ts';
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
    'question',
    'A rule is offering you something. The line picked out is the advised one.',
    ({ game }) => game.pending,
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
    'actions',
    'Space lists all that you can do. Press e to end this turn, or z to undo.',
    inTurn(({ fight }) => fight.acting),
  ],
  [
    'intents',
    'Enemies are bound to the plans listed. Move, and watch their chances change.',
    inTurn(({ situation }, unit) =>
      situation.from(unit.at, ({ warnings }) => warnings.some(({ target }) => target === unit)),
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
    'Put the cursor on an enemy to see its reach and its trick. ? says more.',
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

/** Teaches by playing: each tip stays up until the player has next acted, and is then never shown again. */
export class Coach {
  private showing?: string;

  constructor(private readonly app: App) {}

  tipFor(moment: Moment): string | undefined {
    const { tips, learnt } = this.app.settings;
    const tip = tips ? TIPS.find(([id, , fits]) => !learnt.includes(id) && fits(moment)) : undefined;
    this.showing = tip?.[0];
    return tip?.[1];
  }

  acted(): void {
    if (this.showing) this.app.changeSettings({ learnt: [...this.app.settings.learnt, this.showing] });
    this.showing = undefined;
  }
}
