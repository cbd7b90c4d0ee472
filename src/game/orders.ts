import { percent } from '../basics/text.ts';
import { prospects } from '../battle/attack/forecast.ts';
import type { Offer, Order } from '../battle/effect.ts';
import { commandFor, nameOf, optionsFor } from '../battle/orders.ts';
import { cellName } from '../board/cell.ts';
import type { Choice, Description } from './choice.ts';

export const optionLabel = (offer: Offer, { target, option }: Order) =>
  optionsFor(offer, target).find((one) => one?.id === option)?.label;

function describeOrder(offer: Offer, order: Order): Description {
  const { action, self } = offer;
  const { target, cell } = order;
  const kind = action.target?.kind;
  const aimed =
    kind === 'cell'
      ? `${action.undoable ? ' to' : ':'} ${cellName(cell)}`
      : kind
        ? ` at ${target.tag} ${target.name}`
        : '';
  const option = optionLabel(offer, order);
  const outlook = prospects(self.fight, action.attacks?.(self, order) ?? []);
  const shot = (outlook.find((prospect) => prospect.target === target) ?? outlook[0])?.shots[0];
  return {
    label: `${nameOf(offer)}${aimed}${option ? `: ${option}` : ''}`,
    chance: shot?.hit ?? action.chance?.(self, order),
    reasons: shot?.attack.reasons,
    details: outlook
      .filter(({ mean }) => mean > 0)
      .map(
        ({ target: victim, mean, kill }) =>
          `${victim.tag} takes ${mean.toFixed(1)} on average, ${percent(kill)} to reach 0 HP`,
      ),
    topic: nameOf(offer),
  };
}

export const choiceOfOrder = (offer: Offer, order: Order): Choice => ({
  id: commandFor(offer, order),
  kind: offer.action.id,
  describe: () => describeOrder(offer, order),
  worth: () => offer.action.worth?.(offer.self, order) ?? 0,
});
