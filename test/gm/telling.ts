import { edit } from '../../src/battle/unit.ts';
import { seededDice } from '../../src/dice/dice.ts';
import { apply } from '../../src/game/apply.ts';
import { choices, inBattle } from '../../src/game/choices.ts';

/** Ends the battle under way with a given result, without playing it. `harm` is told each unit, and may change it. */
export function settle(game, won, harm = (_unit) => {}, loss = 'time') {
  const { field } = game.campaign;
  for (const unit of field.units) harm(edit(unit));
  field.turn = undefined;
  field.outcome = { won, how: won ? 'objective' : loss };
}

/** A result of the kind that play gives: dents, a wreck now and then, and seldom a pilot lost. */
function settleByLot(game, dice, winChance) {
  const won = dice.chance(winChance);
  const { crew, field } = game.campaign;
  const wear = dice.fraction() * (won ? 0.8 : 1);
  field.wrecked = dice.between(0, 5);
  const harm = (unit) => {
    const pilot = crew.find(({ id }) => id === unit.id);
    if (unit.side === 'enemy' && won && dice.chance(0.5)) unit.state = 'destroyed';
    if (!pilot) return;
    unit.hp = Math.max(1, Math.round(unit.stats.hp * (1 - wear)));
    if (!dice.chance(won ? 0.05 : 0.2)) return;
    unit.state = 'disabled';
    const luck = dice.die(4);
    if (luck <= 2) pilot.fate = dice.chance(0.25) ? 'dead' : 'out';
    // What the rule modules would leave on a pilot.
    else if (luck === 3) pilot.collateral.push('the water tower');
    else
      pilot.feelings.push({
        kind: dice.pick(['love', 'hate', 'fear', 'approval']),
        about: game.campaign.world.rival.name,
      });
  };
  settle(game, won, harm, dice.pick(['time', 'retreat']));
}

/** Any option in a scene, the more urgent contracts, and otherwise straight on. */
function pick(game, dice) {
  const open = choices(game);
  const of = (kind) => open.filter((choice) => choice.kind === kind);
  if (game.campaign.stage.at === 'scene')
    return dice.pick(of('option').filter(({ id }) => !id.includes('@')));
  if (of('suggest').length) return of('suggest')[0];
  if (of('contract').length) return dice.weighted(of('contract'), (choice) => 2 ** choice.worth());
  return of('pilot').length ? dice.pick(of('pilot')) : (of('continue')[0] ?? open[0]);
}

/** A whole campaign's story, with its battles settled by lot. Yields each command's events. */
export function* telling(game, { winChance = 0.7, choose = pick } = {}) {
  const dice = seededDice(game.setup.seed, 'telling');
  const referee = { answer: (question) => question.advice, unattended: true };
  while (game.campaign.stage.at !== 'ended') {
    if (inBattle(game)) settleByLot(game, dice, winChance);
    yield apply(game, { id: choose(game, dice).id }, referee);
  }
}

/** The words that an event puts in front of the player. */
export function wordsOf(event) {
  if (event.type === 'page')
    return [`## ${event.title}`, ...event.text, ...event.notes.map((note) => `  * ${note}`)];
  if (event.type === 'scene') return [`## ${event.title}`, event.text];
  return event.type === 'chose' ? [`> ${event.who}: ${event.text}`] : [];
}
