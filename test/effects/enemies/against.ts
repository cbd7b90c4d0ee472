import { dealDamage } from '../../../src/battle/damage.ts';
import { arena } from '../../support/arena.ts';

/** An arena in which `b` is of this class and, unless `first` says otherwise, has just begun its turn. */
export const against = (classId, drawing, { b = {}, first = 'b', ...others } = {}) =>
  arena(drawing, { b: { class: classId, ...b }, ...others }, { first });

/** Takes HP off a unit, past its armor and with no attack. */
export const wear = (fight, id, amount, ...faces) =>
  fight.act(faces, (battle) => dealDamage(battle, fight.unit(id), amount, { type: 'kinetic', ap: true }));

export const counter = (fight, id, mark) =>
  fight.unit(id).statuses.find((status) => status.id === mark)?.value;

export const markers = (fight) => fight.fight.battle.markers.map((marker) => marker.kind);
