import { Refusal } from '../../basics/refusal.ts';
import { isSwappable } from '../../play/settings.ts';
import type { App } from '../app.tsx';
import { type Item, ListScreen } from './list.tsx';

/** Keys are swapped in pairs, so that no command can be left without one. */
export function swapKeysScreen(app: App): ListScreen {
  const without = (...keys: string[]) =>
    app.settings.swaps.filter((pair) => !keys.some((key) => pair.includes(key)));
  const swap = (text: string) => {
    const pair = text.replaceAll(' ', '');
    if (!isSwappable(pair)) throw new Refusal('Type two different letters or signs, such as: a x');
    app.changeSettings({ swaps: [...without(...pair), pair] });
  };
  return new ListScreen(app, 'Keys', (): Item[] => [
    {
      label: 'Swap two keys...',
      about:
        'Type both, as in "a x", and each does what the other did. The bottom line follows your keys; tips and help name the usual ones.',
      write: { length: 3, keep: swap },
    },
    ...app.settings.swaps.map((pair) => ({
      label: `${pair[0]} and ${pair[1]} are swapped`,
      about: 'Enter puts them back.',
      take: () => app.changeSettings({ swaps: without(...pair) }),
    })),
  ]);
}
