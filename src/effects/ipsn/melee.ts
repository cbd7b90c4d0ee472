import type { Attack } from '../../battle/hooks.ts';

/** Not a Ram, a Grapple or a throw. */
export const isMeleeBlow = ({ profile }: Attack) => profile.kind === 'melee' && profile.damage !== '0';
