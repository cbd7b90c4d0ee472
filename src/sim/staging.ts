import { copy } from '../basics/copy.ts';
import { must } from '../basics/refusal.ts';
import { startBattle } from '../battle/round.ts';
import { unitWith } from '../battle/unit.ts';
import { Dice } from '../dice/dice.ts';
import { apply } from '../game/apply.ts';
import { choices } from '../game/choices.ts';
import { createGame, type Game, gmOf } from '../game/game.ts';
import { type GameEvent, news } from '../game/picture.ts';
import { freshMech, setField } from '../gm/camp.ts';
import { stageBattle } from '../gm/encounter.ts';
import { launch } from '../gm/flow.ts';
import type { Gm } from '../gm/gm.ts';
import { acePilot } from '../gm/people.ts';
import type { Entry } from '../tactics/autoplay.ts';
import { type Plan, setupOf } from './plan.ts';

/** A mirror battle that lasts this long is a draw. */
const MIRROR_ROUNDS = 40;

/** Sends the squad, as it now is, into the same battle again. */
function relaunch(gm: Gm): void {
  gm.campaign.field = undefined;
  gm.mission.beats = ['battle', 'debrief'];
  launch(gm);
}

function issueFrames(gm: Gm, frame: string): void {
  gm.campaign.crew = gm.campaign.crew.map((pilot, index) =>
    index < 2 ? acePilot(gm.content, gm.diceFor(pilot.id), pilot.id, frame, pilot.level) : pilot,
  );
}

/** The squad against its own twins, with nothing to fight for but the field. */
function stageMirror(gm: Gm): void {
  const { campaign, setup } = gm;
  const squad = campaign.crew.map((pilot) => freshMech(gm, pilot));
  const twins = campaign.crew.map((pilot) => ({
    ...copy(pilot),
    id: `x${pilot.id}`,
    callsign: `Other ${pilot.callsign}`,
  }));
  campaign.crew.push(...twins);
  const aces = twins.map((twin, index) =>
    unitWith(freshMech(gm, twin), { side: 'enemy', tag: `&${index + 1}`, facing: -1 }),
  );
  const battle = stageBattle(gm.content, {
    seed: setup.seed,
    level: setup.level,
    biome: gm.mission.biome,
    squad,
    aces,
    objective: 'rout',
    budget: 0,
    doctrine: {},
    edges: [],
  });
  battle.units = battle.units.filter((unit) => unit.pilot);
  battle.objective = { ...battle.objective, rounds: MIRROR_ROUNDS, optional: undefined, breaksAt: undefined };
  battle.reserves = [];
  gm.show({ at: 'battle' }, 'Mirror battle', ['Two equal squads fight until one is left.']);
  setField(gm, battle);
  startBattle(gm.fight);
}

/**
 * One game of a run, ready for the bots. Where it had to be rearranged by hand, `opening` tells how it
 * began: that is enough to watch it by, but no command would lead there.
 */
export function stageGame(plan: Plan, index: number): { game: Game; opening?: Entry } {
  const game = createGame(setupOf(plan, index));
  const { frame, background, mirror } = plan;
  if (!frame && !background && !mirror) return { game };
  const { id } = must(choices(game)[0], 'way to begin');
  apply(game, { id });
  const events: GameEvent[] = [];
  const gm = gmOf(game, {
    emit: (event) => void events.push(event),
    ask: ({ advice }) => advice,
    dice: (stream) => new Dice(stream),
  });
  if (background) gm.campaign.crew = gm.campaign.crew.map((pilot) => ({ ...pilot, background }));
  if (frame) issueFrames(gm, frame);
  if (mirror) stageMirror(gm);
  else if (frame) relaunch(gm);
  gm.campaign.told = {};
  return { game, opening: { id, events: [...news(gm), ...events] } };
}
