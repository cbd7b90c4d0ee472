import { expect } from 'vitest';
import { content } from '#content';
import { pointsLeft } from '../../src/mech/levels.ts';
import { loadoutFault } from '../../src/mech/loadout.ts';
import { withPilotFrom } from '../../src/saves/compcon/pilot.ts';
import { readSave } from '../../src/saves/read.ts';
import { gameOf } from '../../src/saves/save.ts';
import { faultIn } from '../../src/saves/schema/parts.ts';
import { setup as setupSchema } from '../../src/saves/schema/save.ts';
import { autoplay } from '../../src/tactics/autoplay.ts';
import { BOTS } from '../../src/tactics/bots.ts';
import { prose } from '../../src/words/prose.ts';
import { setupOf } from '../support/games.ts';
import { mutate, refusalOf } from './helpers.ts';

function outcome(change, work) {
  try {
    const refusal = refusalOf(work);
    expect(refusal ?? '').not.toMatch(/\p{Cc}/u);
    return refusal ? 'refused' : 'played';
  } catch (error) {
    throw new Error(`After ${change}: ${error.message}`, { cause: error });
  }
}

/** Spoils one value of a save. If it still opens, its story is told and bots play on from it. */
export function tryMutant(dice, save, write, commands = 3) {
  const change = mutate(dice, dice.pick([save, save.snapshot, save.snapshot]));
  return outcome(change, () => {
    const opened = readSave(write(save));
    prose(opened.log.flatMap(({ entries }) => entries.flatMap(({ events }) => events)));
    let count = 0;
    for (const _ of autoplay(gameOf(opened), { squad: BOTS.greedy, enemy: BOTS.greedy }))
      if (++count >= commands) break;
  });
}

export function expectLegal(setup) {
  const { build } = setup.pilot;
  expect(loadoutFault(content, build)).toBeUndefined();
  expect(Math.min(...Object.values(pointsLeft(build)))).toBeGreaterThanOrEqual(0);
  expect(faultIn(setupSchema, setup)).toBeUndefined();
}

export const tryPilotMutant = (dice, exported, write) =>
  outcome(mutate(dice, exported), () => expectLegal(withPilotFrom(write(exported), setupOf())));

const mount = (...ids) => ({ slots: ids.map((id) => ({ weapon: id && { id } })), extra: [] });

export const exportedMech = (id, frame, mounts, systems = []) => ({
  id,
  frame,
  active_loadout_index: 0,
  loadouts: [
    { mounts: mounts.map((ids) => mount(...ids)), systems: systems.map((system) => ({ id: system })) },
  ],
});

/** A pilot in the shape of a version 2 export. */
export const exportedPilot = (changes = {}) => ({
  name: 'Ilse Marrow',
  callsign: 'Gannet',
  background: 'SPEC OPS',
  level: 3,
  mechSkills: [2, 1, 0, 2],
  history: '<p>Dockhand &amp; <i>diver</i>.</p><p>Caf&#233;&nbsp;owner.</p>',
  talents: [
    { id: 't_crack_shot', rank: 3 },
    { id: 't_leader', rank: 1 },
    { id: 't_sky_dancer', rank: 2 },
  ],
  licenses: [{ id: 'mf_raleigh', rank: 3 }],
  core_bonuses: ['cb_reinforced_frame'],
  state: { active_mech_id: 'second' },
  mechs: [
    exportedMech('first', 'mf_standard_pattern_i_everest', [['mw_mortar']]),
    exportedMech(
      'second',
      'mf_raleigh',
      [['mw_hand_cannon', 'mw_pistol'], ['mw_shotgun', null], ['mw_howitzer']],
      ['ms_pattern_a_smoke_charges'],
    ),
  ],
  ...changes,
});
