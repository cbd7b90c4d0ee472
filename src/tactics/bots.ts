import { best } from '../basics/lists.ts';
import { must } from '../basics/refusal.ts';
import type { Fight } from '../battle/fight.ts';
import type { Dice } from '../dice/dice.ts';
import type { Question } from '../dice/table.ts';
import { choices, inBattle, kindsOf } from '../game/choices.ts';
import { type Command, type Game, gmOf } from '../game/game.ts';
import type { Setup } from '../gm/setup.ts';
import { greedy } from './greedy.ts';
import { atRandom, declaration } from './intents.ts';
import { shouldRetreat } from './retreat.ts';
import { camper, ducker } from './stooges.ts';
import { tactician } from './tactician.ts';
import { WITS } from './temper.ts';

/** A bot is given only its own side's view, and dice of its own. */
export interface Bot {
  choose(view: Game, dice: Dice): Command;
  answer(question: Question, dice: Dice): string;
}

/** Outside battle it takes whichever choice is worth most, and it answers questions as the rules advise. */
const thinking = (fighter: (fight: Fight) => string): Bot => ({
  choose(view) {
    if (inBattle(view) && !view.pending) {
      const { fight } = gmOf(view);
      return { id: declaration(fight, fighter) ?? fighter(fight) };
    }
    return {
      id: must(
        best(choices(view), (choice) => choice.worth?.() ?? 0),
        'choice',
      ).id,
    };
  },
  answer: (question) => question.advice,
});

/** Short enough for any prompt. */
const BABBLE = ['Climb up', 'Talk fast', 'Stubborn', 'Rope', 'Xyzzy'];

const UNTHINKABLE = ['undo', 'retreat', 'self-destruct'];

/** It picks a kind of command, then one of that kind. */
const random: Bot = {
  choose(view, dice) {
    const intent = inBattle(view) && !view.pending && declaration(gmOf(view).fight, atRandom(dice));
    if (intent) return { id: intent };
    for (const { kind, list } of dice.draw(kindsOf(view))) {
      const options = UNTHINKABLE.includes(kind) ? [] : list();
      if (!options.length) continue;
      const { id, text } = dice.pick(options);
      return text ? { id, text: dice.pick(BABBLE) } : { id };
    }
    throw new Error('There is nothing to choose');
  },
  answer: (question, dice) => dice.pick(question.options).id,
};

export const BOTS = {
  random,
  greedy: thinking(greedy),
  tactician: thinking((fight) => (shouldRetreat(fight) ? 'retreat' : tactician(fight))),
  /** These two are here to show that neither trick is a way to win. */
  ducker: thinking(ducker),
  camper: thinking(camper),
} as const;
export type BotName = keyof typeof BOTS;

/** The enemy's bot. Difficulty changes how well it plays, and never its dice. */
export const enemyBot = (difficulty: Setup['difficulty']): Bot =>
  thinking((fight) => tactician(fight, WITS[difficulty]));
