import { chanceOf, rollCheck } from '../dice/check.ts';
import { attackOffers, fullReload, unarmed } from './actions/attacking.ts';
import { invade, lockOn, scan, search } from './actions/electronics.ts';
import { takeCover } from './actions/hiding.ts';
import { boost, move, openDoor, standUp, takeOff, touchDown } from './actions/moving.ts';
import { dismount, eject, jockey, mount } from './actions/on-foot.ts';
import { overcharge, overloadReactor, powerDown, restart, stabilize } from './actions/reactor.ts';
import { breakFree, grapple, letGo, ram } from './actions/wrestling.ts';
import { alternate } from './alternate.ts';
import { forecast } from './attack/forecast.ts';
import { strike } from './attack/strike.ts';
import { wound } from './damage.ts';
import { offer } from './orders.ts';
import type { Parts } from './rules.ts';
import { newTurn } from './turn.ts';
import { isCritical } from './unit.ts';

/** In the order of the menu. */
export const CORE_ACTIONS = [
  move,
  boost,
  standUp,
  takeOff,
  touchDown,
  openDoor,
  unarmed,
  ram,
  grapple,
  breakFree,
  letGo,
  jockey,
  lockOn,
  invade,
  scan,
  search,
  takeCover,
  fullReload,
  stabilize,
  overcharge,
  restart,
  powerDown,
  mount,
  dismount,
  eject,
  overloadReactor,
];

export const CORE_PARTS: Parts = {
  order: alternate,
  newTurn,
  offers(fight, unit) {
    let offers = fight.basics.get(unit);
    if (!offers) {
      offers = attackOffers(fight, unit).concat(CORE_ACTIONS.map((action) => offer(fight, unit, action)));
      fight.basics.set(unit, offers);
    }
    return offers;
  },
  roll: (fight, terms, target) => rollCheck(fight.dice, terms, target),
  chance: chanceOf,
  lowestFace: 1,
  strike,
  forecast,
  wound,
  isCritical,
};
