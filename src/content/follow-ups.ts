import type { Scene } from './schema/story.ts';

/** It can only be drawn after an earlier event has left a memory, a Bond, an Asset, a feeling or collateral. */
export const isFollowUp = ({ when }: Scene) =>
  !!(when.flags.length || when.bond || when.asset || when.feeling || when.collateral);
