import type { Outcome } from '../../battle/battle.ts';
import type { Page } from '../../gm/campaign.ts';
import { outcomeText } from '../../words/narrate.ts';
import { accent, bad, bold, good, special } from '../theme.ts';
import { boxed, fit, wrap } from '../widgets/text.ts';

export const outcomePrompt = (outcome: Outcome) => (width: number) => {
  const paint = outcome.won ? good : bad;
  const text = `${bold(paint(outcome.won ? 'VICTORY' : 'DEFEAT'))}  ${outcomeText(outcome)}`;
  return boxed('', [text], width, 3, paint);
};

/** A battle's opening words, under the map. */
export const openingPrompt =
  (page: Page, brief = false) =>
  (width: number, height: number) => {
    const rows = [
      ...wrap(page.text.join(' '), width - 2),
      ...(page.notes.length ? wrap(special(`${page.notes.join('. ')}.`), width - 2) : []),
    ];
    if (brief && rows.length > height) return [];
    return [...rows, ...Array<string>(Math.max(0, Math.min(height, 5) - rows.length)).fill('')].map(
      (row) => `${accent('│')} ${fit(row, width - 2)}`,
    );
  };
