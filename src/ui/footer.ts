import { capital } from '../basics/text.ts';
import type { Settings } from '../play/settings.ts';
import type { Binding } from './screen.ts';
import { accent, bold } from './theme.ts';
import { memo } from './widgets/memo.ts';
import { fit, widthOf } from './widgets/text.ts';

export function swapped({ swaps }: Settings, key: string): string {
  const pair = key.length === 1 && swaps.find((keys) => keys.includes(key));
  return pair ? pair.replace(key, '') : key;
}

/** The first hint changes as the cursor moves. Given this much room, it leaves the others where they are. */
const LEAD = 'Enter boost'.length;

/** Each in turn that still fits, but always the first, and the last, which is help or the way out. */
function hintLine(bindings: readonly Binding[], width: number, settings: Settings): string {
  const all = bindings.map(
    ({ keys: [key = ''], hint, label }) =>
      `${bold(accent(label ?? (key === ' ' ? 'Space' : key.length > 1 ? capital(key) : swapped(settings, key))))} ${hint}`,
  );
  const [first = ''] = all;
  all[0] = fit(first, Math.max(LEAD, widthOf(first)));
  let spare = width - widthOf(` ${all.at(-1) ?? ''}`);
  const hints = all.filter((hint, index) => {
    if (index === all.length - 1) return true;
    const fits = index === 0 || widthOf(hint) + 2 <= spare;
    if (fits) spare -= widthOf(hint) + 2;
    return fits;
  });
  const airy = ` ${hints.join('   ')}`;
  return widthOf(airy) > width ? ` ${hints.join('  ')}` : airy;
}

const lastLine = memo<string>();

export function footer(bindings: readonly Binding[], width: number, settings: Settings): string {
  const hinted = bindings.filter(({ hint }) => hint);
  const names = hinted.map(({ keys, label }) => label ?? keys[0]);
  const hints = hinted.map(({ hint }) => hint);
  return lastLine([width, settings.swaps, ...names, ...hints], () => hintLine(hinted, width, settings));
}
