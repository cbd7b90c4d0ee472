import { weaponProfile } from '../battle/attack/profile.ts';
import type { Offer } from '../battle/effect.ts';
import { weaponsOf } from '../battle/gear.ts';
import { priceOf } from '../battle/price.ts';
import { weaponFigures } from '../game/stages/describe.ts';
import { findArticles } from './index.ts';

/** Actions that are seldom wanted, and so are kept out of the way. */
export const RARE = ['bombard', 'search', 'shut-down', 'dismount', 'eject', 'overload', 'self-destruct'];

export const actionText = ({ action, self }: Offer) =>
  action.text ??
  self.fight.rules.abilities.get(self.key)?.text ??
  self.fight.rules.marks.get(self.key.replace('mark:', ''))?.text ??
  findArticles(self.fight.rules, action.name ?? '')[0]
    ?.paragraphs.slice(0, 2)
    .join(' ') ??
  '';

export function costText(offer: Offer): string {
  const { cost, heat } = priceOf(offer);
  const words = {
    move: 'move',
    free: 'free',
    protocol: 'protocol',
    interact: 'interact',
    short: '1 action',
    long: '2 actions',
  }[cost];
  const uses = offer.self.gear?.uses;
  const toll = offer.action.toll?.(offer.self)?.text;
  return [words, toll, heat && `${heat} heat`, uses !== undefined && `${uses} left`]
    .filter(Boolean)
    .join(', ');
}

/** What an action does or, for an attack, its weapons' figures. */
export function offerText(offer: Offer): string {
  const { action, self, key } = offer;
  const weapons = weaponsOf(self.unit).filter(({ mount }) => key === `${action.id}.${mount}`);
  const figures = weapons.map(
    (gear) => `${gear.name}: ${weaponFigures(weaponProfile(self.fight, self.unit, gear))}.`,
  );
  return action.id === 'attack' || action.id === 'bombard' ? figures.join(' ') : actionText(offer);
}
