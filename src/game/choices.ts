import { groupBy } from '../basics/lists.ts';
import { stepsOf } from '../battle/commands.ts';
import { legalOrders, offersOf } from '../battle/orders.ts';
import type { Gm } from '../gm/gm.ts';
import type { Choice } from './choice.ts';
import { type Game, gmOf } from './game.ts';
import { choiceOfOrder } from './orders.ts';
import { movesOf } from './stages/index.ts';

export const inBattle = ({ campaign }: Pick<Game, 'campaign'>) =>
  campaign.stage.at === 'battle' && !campaign.field?.outcome;

/** The legal choices of one kind, listed only when asked for. */
export interface Kind {
  readonly kind: string;
  list(): Choice[];
}

const byKind = (list: readonly Choice[]): Kind[] =>
  [...groupBy(list, (choice) => choice.kind)].map(([kind, group]) => ({ kind, list: () => group }));

function battleKinds({ fight }: Gm): Kind[] {
  const offers = fight.acting ? offersOf(fight, fight.acting) : [];
  return [
    ...[...groupBy(offers, (offer) => offer.action.id)].map(([kind, group]) => ({
      kind,
      list: () => group.flatMap((offer) => legalOrders(offer).map((order) => choiceOfOrder(offer, order))),
    })),
    ...byKind(stepsOf(fight).map(({ id, kind, label }) => ({ id, kind, describe: () => ({ label }) }))),
  ];
}

/** Everything on the menu outside battle, greyed choices included. */
export function menu(game: Game): Choice[] {
  const question = game.pending?.question;
  if (!question) return movesOf(gmOf(game));
  return question.options.map(({ id, label }) => ({
    id,
    kind: 'answer',
    describe: () => ({ label }),
    worth: () => (id === question.advice ? 1 : 0),
  }));
}

const legalMenu = (game: Game) => menu(game).filter((choice) => !choice.blocked);
const isFighting = (game: Game) => inBattle(game) && !game.pending;

export const kindsOf = (game: Game): Kind[] =>
  isFighting(game) ? battleKinds(gmOf(game)) : byKind(legalMenu(game));

/** Every legal command. There are none only when the game has ended. */
export const choices = (game: Game): Choice[] =>
  isFighting(game) ? kindsOf(game).flatMap((kind) => kind.list()) : legalMenu(game);
