import { lookUp } from '../../basics/lists.ts';
import { capital, oneLine } from '../../basics/text.ts';
import type { Content } from '../../content/content.ts';

/** COMP/CON's id for a thing is most often ours, with underscores, after its kind's prefix. */
const PREFIXES = { frames: 'mf_', weapons: 'mw_', systems: 'ms_', skills: 't_', cores: 'cb_' } as const;

const OTHERWISE: Readonly<Record<string, string>> = {
  mf_standard_pattern_i_everest: 'everest',
  mf_gorgon: 'medusa',
  mf_iskander: 'patton',
  mw_lancaster_integrated: 'latch-drone',
  mw_raleigh_integrated: 'm35-mjolnir',
  mw_barbarossa_integrated: 'apocalypse-rail',
  mw_sherman_integrated: 'zf4-solidcore',
  ms_custom_paint_job: 'paint-job',
  ms_expanded_compartment: 'extra-storage',
  ms_pattern_a_jericho_deployable_cover: 'deployable-cover',
  ms_pattern_a_smoke_charges: 'smoke-charges',
  ms_pattern_b_hex_charges: 'hex-charges',
  ms_rapid_burst_jump_jet_system: 'jump-jets',
  ms_type_3_projected_shield: 'projected-shield',
};

export type Kind = keyof typeof PREFIXES;

/** Only the whole id will do: other people's content borrows the prefixes and the names. */
export function counterpart<K extends Kind>(content: Content, kind: K, theirs: string) {
  const prefix = PREFIXES[kind];
  if (!theirs.startsWith(prefix)) return undefined;
  const ours = lookUp(OTHERWISE, theirs) ?? theirs.slice(prefix.length).replaceAll('_', '-');
  return lookUp<unknown>(content[kind], ours) as Content[K][string] | undefined;
}

/** A name for something that we know only by its id: `mf_white_witch` is White Witch. */
export const nameFromId = (id: string) =>
  oneLine(id.replace(/^[^_]*_(?=.)/, '').replaceAll('_', ' '))
    .slice(0, 40)
    .split(' ')
    .map(capital)
    .join(' ');
