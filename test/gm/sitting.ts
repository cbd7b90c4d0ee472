import { scene as sceneSchema } from '../../src/content/schema/story.ts';
import { Dice } from '../../src/dice/dice.ts';
import { gmOf } from '../../src/game/game.ts';
import { movesOf } from '../../src/game/stages/index.ts';
import { openBattle } from '../../src/gm/battles.ts';
import { makeCamp } from '../../src/gm/camp.ts';
import { takeJob } from '../../src/gm/flow.ts';
import { stageScene } from '../../src/gm/scenes/draw.ts';
import { ForcedDice } from '../support/dice.ts';
import { newGame } from '../support/games.ts';
import { settle } from './telling.ts';

/** A scene whose first option, `try`, is the one under test. */
export const sceneOf = (option = {}, more = {}) =>
  sceneSchema.parse({
    title: 'Trial',
    slot: 'approach',
    text: 'A gate.',
    options: [
      { id: 'try', label: 'Try.', success: { text: 'It opens.' }, ...option },
      ...['wait', 'leave'].map((id) => ({ id, label: id, success: { text: 'Time passes.' } })),
    ],
    improvised: { hard: true, success: { text: 'It works.' }, failure: { text: 'It fails.' } },
    ...more,
  });

/** A game master with a squad of three on a one-battle mission, and dice that can be forced. */
export function sitting(scenes = {}, { sheet = 'dragoon', ...setup } = {}) {
  const deck = Object.entries(scenes).map(([id, scene]) => [id, { ...scene, id }]);
  const game = newGame({
    length: 'standard',
    ...(deck.length && { pack: { scenes: Object.fromEntries(deck) } }),
    ...setup,
  });
  const table = {
    events: [],
    answers: {},
    forced: undefined,
    emit: (event) => table.events.push(event),
    ask: ({ kind, advice }) => table.answers[kind] ?? advice,
    dice: (stream) => table.forced ?? new Dice(stream),
  };
  const gm = gmOf(game, table);
  const { campaign } = game;
  const ids = () => movesOf(gm).map(({ id }) => id);
  /** With faces, every one of them must be rolled, and no more. */
  function take(id, faces = undefined, text = '') {
    const move = movesOf(gm).find((one) => one.id === id);
    if (!move) throw new Error(`No "${id}" among ${ids()}`);
    table.forced = faces && new ForcedDice(faces);
    move.take(text);
    if (faces?.length) throw new Error(`Faces left over: ${faces}`);
    table.forced = undefined;
  }
  for (const id of ['start', sheet, 'continue']) take(id);
  const [job] = campaign.jobs;
  function embark(changes = {}, beats = ['debrief']) {
    takeJob(gm, { ...job, objectives: ['rout'], ...changes }, beats);
    makeCamp(gm);
  }
  embark();
  return {
    game,
    gm,
    campaign,
    table,
    ids,
    take,
    embark,
    stage: (id) => stageScene(gm, gm.content.scenes[id]),
    /** Fights the mission's next battle to the given result, and goes on to what follows. */
    fight(won, harm = undefined) {
      openBattle(gm);
      settle(game, won, harm);
      take('continue');
    },
    /** Lets missions go by. */
    skip(count) {
      for (let index = 0; index < count; index++)
        campaign.record.push({ name: 'Past', place: 'Elsewhere', won: true });
    },
    page: () => [...campaign.page.text, ...campaign.page.notes].join(' '),
  };
}
