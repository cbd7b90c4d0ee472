import { IN_FLIGHT } from '../../battle/attack/aim.ts';
import type { Effect, MarkerKind, Self } from '../../battle/effect.ts';
import type { Attack } from '../../battle/hooks.ts';
import { markersOf, placeMarker, removeMarker } from '../../battle/markers.ts';
import { recall, remember } from '../../battle/memory.ts';
import { isVacant } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { has, isActive } from '../../battle/unit.ts';
import { cellsAround } from '../../board/board.ts';
import { type Cell, distance, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { accuracy, waive } from '../common/phrases.ts';
import { inflict } from '../common/results.ts';
import { stancePower } from '../common/stance.ts';
import { using } from '../common/using.ts';

const IMAGE = 'false-image';
const MIRRORS = 'hall-of-mirrors';
const MIRROR_IMAGES = 3;

const imagesOf = ({ fight, unit }: Self) => markersOf(fight, unit, IMAGE);

function castImage(self: Self, cell: Cell): void {
  const { fight, unit } = self;
  placeMarker(fight, unit, IMAGE, [cell]);
  for (const old of imagesOf(self).slice(0, has(unit, MIRRORS) ? -MIRROR_IMAGES : -1))
    removeMarker(fight, old);
}

const falseImage: MarkerKind = {
  name: 'False Image',
  text: 'The next attack on its owner has +2 Difficulty, and breaks it.',
  glyph: '}{',
  against: {
    aim(self, attack) {
      // Only the oldest answers, and one is enough for a whole mount.
      if (imagesOf(self)[0] === self.marker && !attack.followUp) accuracy(self, attack, -2);
    },
    attacked(self, strike) {
      const { fight, unit, marker } = self;
      // The newest image hears last, so it is the one that may break without waking another.
      if (!marker || imagesOf(self).at(-1) !== marker || !wasFooled(strike)) return;
      removeMarker(fight, marker);
      if (has(unit, MIRRORS) && isActive(unit))
        inflict(self, [strike.unit], { damage: '1d6', type: 'energy' });
    },
  },
};

function wasFooled({ reasons }: Attack): boolean {
  return reasons.some(({ why }) => why === falseImage.name);
}

const afterimage: Effect = {
  own: {
    aim(_, attack) {
      waive(attack, IN_FLIGHT);
    },
    turnStart: (self) => remember(self, 'turn', self.unit.at),
    turnEnd(self) {
      const start = recall(self, 'turn');
      if (distance(self.unit, spot(start)) >= 3) castImage(self, start);
    },
  },
  markers: { [IMAGE]: falseImage },
};

const hallOfMirrors: Effect = {
  ...stancePower(MIRRORS, 8, {
    name: 'Hall of Mirrors',
    text: 'It may keep three false images, and each that an attack breaks deals 1d6 energy to the attacker.',
  }),
  own: {
    acted(self, { action }) {
      if (action !== MIRRORS) return;
      const { fight, unit } = self;
      const room = cellsAround(fight.board, unit).filter((cell) => isVacant(fight, cell, unit.side));
      for (let index = 0; index < MIRROR_IMAGES; index++) castImage(self, room[index] ?? unit.at);
    },
  },
};

const veilRifle: Effect = {
  with: {
    aim({ unit }, attack) {
      if (attack.target.side === unit.side) attack.sure = 'miss';
      else attack.worth += 1.5;
    },
    hit({ fight, unit }, { target }) {
      if (isActive(target)) addStatus(fight, target, 'impaired', { by: unit });
    },
  },
};

const neurospike: Effect = {
  own: {
    aim(_, attack) {
      if (attack.action !== 'invade') return;
      attack.extra.push('2');
      attack.ap = true;
    },
    profile(_, profile) {
      if (profile.kind === 'tech' && profile.damage === '0') profile.type = 'energy';
    },
  },
};

const flickerField: Effect = {
  own: {
    moved(self, { how, from }) {
      if (how === 'boost') castImage(self, from);
    },
  },
};

const stunCrown = using({
  id: 'stuncrown',
  cost: 'short',
  area: { shape: 'burst', size: 2 },
  enemiesOnly: true,
  result: { save: 'agility', status: 'stunned' },
});

export const duskWing: Catalogue = {
  'trait:dusk-wing': afterimage,
  'power:dusk-wing': hallOfMirrors,
  'weapon:veil-rifle': veilRifle,
  'system:neurospike': neurospike,
  'system:flicker-field-projector': flickerField,
  'system:stuncrown': { actions: [stunCrown] },
};
