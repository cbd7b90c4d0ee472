import { commandFor, legalOrders, nameOf } from '../../battle/orders.ts';
import { carryOut, priceOf } from '../../battle/price.ts';
import { restOffers } from '../../battle/rest.ts';
import { endCampaign } from '../../gm/epilogue.ts';
import { advance } from '../../gm/flow.ts';
import type { Gm } from '../../gm/gm.ts';
import { isWithSquad } from '../../pilot/pilot.ts';
import { type Move, move } from '../choice.ts';
import { choiceOfOrder } from '../orders.ts';

export function restMoves(gm: Gm): Move[] {
  const repairs = restOffers(gm.fight).flatMap((offer): Move[] => {
    const { unit } = offer.self;
    const { blocked } = priceOf(offer);
    if (blocked) return [move(offer.key, 'repair', `${unit.name}: ${nameOf(offer)}`, () => {}, { blocked })];
    return legalOrders(offer).map((order) => {
      const choice = choiceOfOrder(offer, order);
      const describe = () => ({
        label: `${unit.name}: ${choice.describe().label}`,
        aside: `${unit.hp}/${unit.stats.hp} HP`,
        topic: 'rests',
      });
      return {
        ...choice,
        id: commandFor(offer, order),
        kind: 'repair',
        describe,
        take: () => carryOut(offer, order),
      };
    });
  });
  return [...repairs, move('continue', 'continue', 'Move out', () => advance(gm), { worth: 0.01 })];
}

/** When the player's pilot dies, a squadmate may carry on. */
export function successionMoves(gm: Gm): Move[] {
  const { campaign } = gm;
  const heirs = campaign.crew.filter(isWithSquad);
  return [
    ...heirs.map((heir) =>
      move(`carry-on@${heir.id}`, 'succeed', `Carry on as ${heir.callsign}`, () => {
        campaign.crew = [heir, ...campaign.crew.filter((pilot) => pilot !== heir)];
        advance(gm);
      }),
    ),
    move('end', 'end', 'Let the story end here', () => endCampaign(gm, 'fallen'), { worth: -1 }),
  ];
}
