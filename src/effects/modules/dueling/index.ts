import type { Module } from '../../rulebook.ts';
import { attackHooks } from './attacks.ts';
import { COMBO_MARKS, combo } from './combo.ts';
import { tryLuck } from './luck.ts';
import { FEATS, PILOTING_MARKS, pilotingHooks } from './piloting.ts';

export const dueling: Module = {
  text: 'Eight elite moves with dice of their own, for pilots who train in them and for the rival.',
  actions: [combo, ...FEATS],
  hooks: { ...attackHooks, ...pilotingHooks, rolling: tryLuck },
  marks: { ...COMBO_MARKS, ...PILOTING_MARKS },
};
