import { times } from '../../src/basics/lists.ts';
import { arrive } from '../../src/battle/roster.ts';
import { addStatus } from '../../src/battle/status.ts';
import { takesTurns } from '../../src/battle/unit.ts';
import { Dice } from '../../src/dice/dice.ts';
import { apply } from '../../src/game/apply.ts';
import { choices } from '../../src/game/choices.ts';
import { type Game, gmOf } from '../../src/game/game.ts';
import { musterRecruit } from '../../src/gm/encounter.ts';
import type { Plan } from '../../src/sim/plan.ts';
import { playGame, seatsFor } from '../../src/sim/play.ts';
import { stageGame } from '../../src/sim/staging.ts';
import type { Bot } from '../../src/tactics/bots.ts';

const FLIERS = 12;

/** Milliseconds by the clock, which other programs inflate, and of CPU, which counts Node's helper threads too. */
export interface Spent {
  readonly wall: number;
  readonly cpu: number;
}

function timed<T>(work: () => T): Spent & { result: T } {
  const [began, before] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, wall: performance.now() - began, cpu: (user + system) / 1000 };
}

const begin = (game: Game) => apply(game, { id: choices(game)[0]?.id ?? '' });

/** Starts the battle, and brings the enemy up to twelve, all of them in the air. */
function fillTheSky(game: Game): void {
  begin(game);
  const { fight, content } = gmOf(game, {
    emit() {},
    ask: ({ advice }) => advice,
    dice: (stream) => new Dice(stream),
  });
  const enemies = fight.battle.units.filter((unit) => unit.side === 'enemy' && takesTurns(unit));
  for (const unit of enemies) addStatus(fight, unit, 'flying', { ends: 'battle' });
  times(FLIERS - enemies.length, (index) =>
    arrive(fight, {
      ...musterRecruit(content, { id: 'harrier', templates: [] }, 0, 50 + index),
      at: enemies[0]?.at ?? 0,
    }),
  );
}

/** Time spent choosing, for each unit's turn or declaration. Every fourth battle has twelve fliers. */
export function thinkingTimes(plan: Plan): Spent[] {
  const spent = new Map<string, Spent>();
  for (let index = 0; index < plan.games; index++) {
    const watched = (bot: Bot): Bot => ({
      ...bot,
      choose(view, dice) {
        const { result: command, wall, cpu } = timed(() => bot.choose(view, dice));
        const { round, turn } = view.campaign.field ?? {};
        const key = `${index}/${round}/${turn?.unit ?? command.id}`;
        const sofar = spent.get(key) ?? { wall: 0, cpu: 0 };
        if (turn || command.id.startsWith('declare'))
          spent.set(key, { wall: sofar.wall + wall, cpu: sofar.cpu + cpu });
        return command;
      },
    });
    const { game } = stageGame(plan, index);
    if (index % 4 === 3) fillTheSky(game);
    const { squad, enemy } = seatsFor(plan, index);
    playGame(plan, index, { game, seats: { squad: watched(squad), enemy: watched(enemy) } });
  }
  return [...spent.values()];
}

function isOnMap(plan: Plan, index: number, [width, height]: readonly number[]): boolean {
  const { game } = stageGame(plan, index);
  begin(game);
  const board = game.campaign.field?.board;
  return board?.width === width && board?.height === height;
}

/** The time that the plan's first games on maps of this size take on this one thread, once it is warm. */
export function playingTime(plan: Plan, size: readonly [width: number, height: number]): Spent {
  const indices: number[] = [];
  for (let index = 0; indices.length < plan.games * 1.5; index++)
    if (isOnMap(plan, index, size)) indices.push(index);
  for (const index of indices.splice(plan.games)) playGame(plan, index);
  return timed(() => indices.map((index) => playGame(plan, index)));
}
