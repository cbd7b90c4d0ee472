import type { Attack } from '../../../battle/hooks.ts';
import { nameOf } from '../../../battle/orders.ts';
import type { Unit } from '../../../battle/unit.ts';
import type { Deed } from './intent.ts';

const LONGEST = 25;

const VERBS: Readonly<Record<string, string>> = {
  'lock-on': 'lock on to',
  invade: 'invade',
  ram: 'ram',
  grapple: 'grapple',
  reload: 'reload',
  stabilize: 'stabilize',
  restart: 'restart',
  search: 'search',
  hide: 'hide',
  eject: 'eject',
};

export const callOf = ({ tag, name }: Unit) => `${tag} ${name}`;

function verbOf({ offer }: Deed, attack?: Attack): string | undefined {
  const { id } = offer.action;
  if (!['attack', 'bombard', 'unarmed'].includes(id)) return VERBS[id];
  if (attack?.profile.kind === 'melee') return 'strike';
  return id === 'bombard' || attack?.profile.area?.shape === 'blast' ? 'shell' : 'shoot';
}

/** "shoot Vesper", "Paint on Tinder": the fullest wording that fits beside the map. */
export function wordsFor(deed: Deed, target?: Unit, attack?: Attack): string {
  const verb = verbOf(deed, attack);
  const doing = verb ?? nameOf(deed.offer);
  const names = !target ? [] : target.side === 'squad' ? [target.name, target.tag] : [target.tag];
  const wordings = names.map((name) => `${doing} ${verb ? '' : 'on '}${name}`);
  return wordings.find(({ length }) => length <= LONGEST) ?? doing.slice(0, LONGEST);
}
