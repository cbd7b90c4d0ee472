import { cycled } from '../../basics/lists.ts';
import { STANDING_ORDERS } from '../../play/prompts.ts';
import { SPEEDS, THEMES } from '../../play/settings.ts';
import type { App } from '../app.tsx';
import { type Item, ListScreen } from './list.tsx';
import { kindName } from './question.ts';
import { swapKeysScreen } from './swap-keys.ts';

export function settingsScreen(app: App): ListScreen {
  const { settings } = app;
  const promptItem = (kind: string): Item => {
    const order = settings.prompts[kind] ?? 'ask';
    return {
      label: `When offered: ${kindName(kind)}`,
      aside: order,
      about:
        'Ask each time, always say yes, or always say no. Where there is no yes or no, the AI picks for you. A kind of question is listed here once you have met it.',
      change: (step) =>
        app.changeSettings({
          prompts: { ...settings.prompts, [kind]: cycled(STANDING_ORDERS, order, step) },
        }),
    };
  };
  return new ListScreen(app, 'Settings', () => [
    {
      label: 'Animation',
      aside: settings.animation,
      about: 'Any key skips an animation, whatever its speed.',
      change: (step) => app.changeSettings({ animation: cycled(SPEEDS, settings.animation, step) }),
    },
    {
      label: 'Colours',
      aside: settings.theme,
      about:
        'Full paints each biome. Colour-blind has blue for green. Terminal keeps to your own 16 colours and background.',
      change: (step) => app.changeSettings({ theme: cycled(THEMES, settings.theme, step) }),
    },
    {
      label: 'Characters',
      aside: settings.ascii ? 'ASCII only' : 'Unicode',
      about: 'Pick ASCII if lines and blocks look wrong in your font.',
      change: () => app.changeSettings({ ascii: !settings.ascii }),
    },
    {
      label: 'Mouse',
      aside: settings.mouse ? 'on' : 'off',
      about: 'Click to pick, and again to act. While it is on, hold Shift to select text.',
      change: () => app.changeSettings({ mouse: !settings.mouse }),
    },
    {
      label: 'Tips',
      aside: settings.tips ? 'on' : 'off',
      about: 'One line about each rule, the first time that it comes up. Turning them on starts them again.',
      change: () => app.changeSettings({ tips: !settings.tips, learnt: [] }),
    },
    { label: 'Keys...', about: 'Move commands to other keys.', take: () => app.open(swapKeysScreen(app)) },
    ...Object.keys(settings.prompts).map(promptItem),
  ]);
}
