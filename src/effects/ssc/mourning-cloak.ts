import { best } from '../../basics/lists.ts';
import type { Action, Effect, Order, Self } from '../../battle/effect.ts';
import type { Fight } from '../../battle/fight.ts';
import { recall, tally } from '../../battle/memory.ts';
import { rooted } from '../../battle/movement.ts';
import { teleport } from '../../battle/placing.ts';
import { react } from '../../battle/reactions.ts';
import { enemiesOf, hasRoom, within } from '../../battle/roster.ts';
import { addStatus } from '../../battle/status.ts';
import { grantMove, turnOf } from '../../battle/turn.ts';
import { has, isActive, statusOf, type Unit } from '../../battle/unit.ts';
import { cellsWithin } from '../../board/board.ts';
import { distance, spot } from '../../board/cell.ts';
import type { Catalogue } from '../catalogue.ts';
import { enemyWithin } from '../common/nearby.ts';

const JUMPED = 'blinkspace-jump';

/** A hidden friend is no company, or the preview would give it away. */
const isAlone = (fight: Fight, hunter: Unit, prey: Unit) =>
  has(hunter, JUMPED) || !within(enemiesOf(fight, hunter), prey, 2).length;

const landings = ({ fight, unit }: Self, range: number) =>
  cellsWithin(fight.board, spot(unit.at), range).filter(
    (cell) => cell !== unit.at && hasRoom(fight, unit, cell, unit.side),
  );

/** Bots teleport to get beside an enemy while they can still strike it. */
function pounceWorth(self: Self, { cell }: Order): number {
  const { fight, unit } = self;
  if (!turnOf(fight, unit)?.actions || enemyWithin(self, 1)) return 0;
  const prey = within(enemiesOf(fight, unit), spot(cell), 1);
  if (!prey.length) return 0;
  return prey.some((enemy) => isAlone(fight, unit, enemy)) ? 7 : 4;
}

const teleporting = (range: number): Omit<Action, 'id'> => ({
  cost: 'free',
  target: { kind: 'cell', cells: (self) => landings(self, range) },
  blocked: ({ unit }) => rooted(unit),
  perform: ({ fight, unit }, { cell }) => teleport(fight, unit, cell),
  worth: pounceWorth,
});

const blinkHunter: Effect = {
  actions: [{ id: 'blink', name: 'Blink', limit: 'round', ...teleporting(3) }],
  own: {
    aim({ fight, unit }, attack) {
      if (attack.profile.weapon === 'melee' && !attack.followUp && isAlone(fight, unit, attack.target))
        attack.extra.push('1d6');
    },
  },
};

const blinkspaceJump: Effect = {
  actions: [
    {
      ...teleporting(12),
      id: JUMPED,
      limit: 'mission',
      perform({ fight, unit }, { cell }) {
        teleport(fight, unit, cell);
        addStatus(fight, unit, JUMPED, { lasts: 0 });
      },
      // The ordinary Blink wins wherever both would serve.
      worth: (self, order) =>
        turnOf(self.fight, self.unit)?.actions === 2 ? pounceWorth(self, order) - 1 : 0,
    },
  ],
  marks: {
    [JUMPED]: {
      name: 'Blinkspace Jump',
      text: 'Its melee hits are critical, and every enemy counts as alone.',
      own: {
        aim(_, attack) {
          if (attack.profile.kind === 'melee' && attack.critical === 'possible') attack.critical = 'always';
        },
      },
    },
  },
};

const foldKnife: Effect = {
  with: {
    hit(self) {
      if (!turnOf(self.fight, self.unit)) return;
      grantMove(self.fight, self.unit, 1);
      tally(self, 'turn');
    },
  },
  own: {
    gait(self, gait) {
      if (recall(self, 'turn')) gait.provokes = false;
    },
  },
};

const variableSword: Effect = {
  with: {
    aim({ fight, unit }, attack) {
      attack.criticalExtra.push('1d6');
      if (isAlone(fight, unit, attack.target)) attack.critical = 'always';
    },
  },
};

const hunterLogicSuite: Effect = {
  own: {
    hit({ fight, unit }, { action, target }) {
      if (action === 'invade' && isActive(target))
        addStatus(fight, target, 'blind-spot', { by: unit, tech: true });
    },
  },
  marks: {
    'blind-spot': {
      name: 'Blind Spot',
      text: 'It cannot target the mech that invaded it from more than 1 cell away.',
      harmful: true,
      own: {
        targeting({ unit }, event) {
          event.barred ||=
            statusOf(unit, 'blind-spot')?.by === event.target.id && distance(unit, event.target) > 1;
        },
      },
    },
  },
};

const singularityMotivator: Effect = {
  against: {
    attacked(self, { unit: attacker, dealt }) {
      const { fight, unit, name } = self;
      if (!dealt || rooted(unit) || recall(self, 'battle')) return;
      const cell = best(landings(self, 3), (at) => distance({ at, size: unit.size }, attacker));
      const text = `${unit.name} is hit. Teleport away from ${attacker.name}?`;
      const reaction = {
        kind: 'singularity-motivator',
        name,
        text,
        target: attacker,
        wise: unit.hp * 2 <= unit.stats.hp,
      };
      if (cell === undefined || !react(fight, unit, reaction)) return;
      tally(self, 'battle');
      teleport(fight, unit, cell);
    },
  },
};

export const mourningCloak: Catalogue = {
  'trait:mourning-cloak': blinkHunter,
  'power:mourning-cloak': blinkspaceJump,
  'weapon:fold-knife': foldKnife,
  'weapon:variable-sword': variableSword,
  'system:hunter-logic-suite': hunterLogicSuite,
  'system:singularity-motivator': singularityMotivator,
};
