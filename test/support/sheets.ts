import { content as shipped } from '#content';
import { enemy, frame } from '../../src/content/schema/mechs.ts';
import { newcomer } from '../../src/gm/people.ts';
import { stockTrait } from '../../src/pilot/pilot.ts';

const nothing = { name: 'Nothing', text: 'No rule.' };

/** 20 HP, Evasion 8, E-Defense 8, heat capacity 6, Speed 4, and no rules of its own. */
const blank = frame.parse({
  name: 'Blank',
  text: 'A frame for tests.',
  maker: 'gms',
  size: 1,
  hp: 10,
  armor: 0,
  evasion: 8,
  eDefense: 8,
  heatCap: 6,
  repairCap: 4,
  sensors: 10,
  speed: 4,
  tech: 0,
  hardPoints: 6,
  mounts: ['main'],
  trait: nothing,
  power: nothing,
  kit: { mounts: [[]] },
  portrait: ['', '', ''],
});

/** 30 HP, Evasion 10, E-Defense 8, Aim +1, Speed 4, and an Assault Rifle. */
const dummy = enemy.parse({
  name: 'Dummy',
  text: 'A target.',
  letter: 'd',
  hp: 30,
  evasion: 10,
  speed: 4,
  weapons: ['assault-rifle'],
});

/** The game's content, and two plain things whose figures no tuning will change. */
export const content = {
  ...shipped,
  frames: { ...shipped.frames, blank: { id: 'blank', ...blank } },
  enemies: { ...shipped.enemies, dummy: { id: 'dummy', ...dummy } },
};

export function testPilot({
  id = 'p1',
  mounts = [['assault-rifle']],
  systems = [],
  stats = {},
  ...rest
} = {}) {
  return {
    id,
    name: id,
    callsign: id,
    pronoun: 'they',
    look: '',
    story: '',
    affiliation: '',
    background: 'doctor',
    traits: ['brave', 'calm', 'greedy'].map((trait) => stockTrait(content, trait)),
    items: [],
    ...newcomer(),
    frame: 'blank',
    stats: { ...newcomer().stats, ...stats },
    loadout: { mounts, systems },
    ...rest,
  };
}
