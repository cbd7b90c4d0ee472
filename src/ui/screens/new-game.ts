import { cycled } from '../../basics/lists.ts';
import { Refusal } from '../../basics/refusal.ts';
import { capital } from '../../basics/text.ts';
import { keysOf } from '../../content/vocabulary.ts';
import {
  DEFAULT_RULES,
  MODULES,
  moduleFault,
  PRESET_TEXTS,
  PRESETS,
  parseRules,
} from '../../effects/modules/index.ts';
import { DIFFICULTIES, LENGTHS, type Setup } from '../../gm/setup.ts';
import { TOP_LEVEL } from '../../pilot/pilot.ts';
import { randomSeed } from '../../play/open.ts';
import { LONGEST_PATH, typedPath } from '../../saves/folder.ts';
import type { App } from '../app.tsx';
import { type Item, ListScreen } from './list.tsx';

export const defaultSetup = (mode: Setup['mode']): Setup => ({
  mode,
  seed: randomSeed(),
  length: 'standard',
  level: 0,
  difficulty: 'standard',
  quick: false,
  modules: parseRules(DEFAULT_RULES),
});

const TITLES = { campaign: 'New campaign', mission: 'Single mission', skirmish: 'Skirmish' };
const DIFFICULTY_TEXTS = {
  story: 'Fewer enemies, who play loosely. The dice are the same at every difficulty.',
  standard: 'A fair fight: expect to lose a mission now and then.',
  veteran: 'More enemies, playing their best.',
};

export function newGameScreen(app: App, mode: Setup['mode'], start: (setup: Setup) => void): ListScreen {
  let setup = defaultSetup(mode);
  const set = (changes: Partial<Setup>) => {
    setup = { ...setup, ...changes };
  };
  const toggle = (name: string) => {
    const modules = Object.keys(MODULES).filter(
      (other) => setup.modules.includes(other) !== (other === name),
    );
    const fault = moduleFault(modules);
    if (fault) throw new Refusal(fault);
    set({ modules });
  };
  const bringPilot = async (file: string) => {
    setup = (await import('../../saves/compcon/pilot.ts')).withPilotFrom(typedPath(file), setup);
  };
  const items = (): Item[] => {
    const { length, level, difficulty, quick, seed, modules, pilot } = setup;
    const preset = Object.keys(PRESETS).find((name) => parseRules(name).join() === modules.join());
    const campaign: Item[] = [
      {
        label: 'Pilot',
        aside: pilot ? 'imported' : quick ? 'ready-made' : 'make your own',
        about: 'Every step of making a pilot has a suggestion.',
        change: () => set({ quick: !quick && !pilot, pilot: undefined }),
      },
      {
        label: 'Pilot from COMP/CON',
        aside: pilot ? `${pilot.callsign}, level ${level}` : 'none',
        about: 'Type the path of an exported pilot. The first page will say what has no counterpart here.',
        write: { length: LONGEST_PATH, keep: (file) => app.wait(bringPilot(file)) },
      },
      {
        label: 'Length',
        aside: `${length}, ${LENGTHS[length].missions} missions`,
        about: 'A mission takes about half an hour.',
        change: (step) => set({ length: cycled(keysOf(LENGTHS), length, step) }),
      },
    ];
    return [
      { label: 'Start', take: () => start(setup) },
      ...(mode === 'campaign' ? campaign : []),
      {
        label: 'Difficulty',
        aside: difficulty,
        about: DIFFICULTY_TEXTS[difficulty],
        change: (step) => set({ difficulty: cycled(keysOf(DIFFICULTIES), difficulty, step) }),
      },
      {
        label: 'Level',
        aside: String(level),
        about: 'Where the squad starts. The enemy keeps pace.',
        change(step) {
          if (pilot) throw new Refusal('An imported pilot brings their own level.');
          set({ level: (level + step + TOP_LEVEL + 1) % (TOP_LEVEL + 1) });
        },
      },
      {
        label: 'Seed',
        aside: seed,
        about: 'The same seed gives the same world.',
        write: { length: 100, keep: (text) => set({ seed: text }) },
      },
      {
        label: 'Rules',
        aside: preset ?? 'your own',
        about: PRESET_TEXTS[preset ?? ''] ?? 'Your own choice of modules.',
        change: (step) =>
          set({ modules: parseRules(cycled(Object.keys(PRESETS), preset ?? DEFAULT_RULES, step)) }),
      },
      ...Object.entries(MODULES).map(([name, { text }]) => ({
        label: `  ${capital(name)}`,
        aside: modules.includes(name) ? 'on' : 'off',
        about: text,
        change: () => toggle(name),
      })),
    ];
  };
  return new ListScreen(app, TITLES[mode], items);
}
