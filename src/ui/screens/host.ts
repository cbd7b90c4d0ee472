import type { Command, Game } from '../../game/game.ts';
import type { Gm } from '../../gm/gm.ts';
import type { App } from '../app.tsx';

/** What the controls of each part of the game need from the screen that they are on. */
export interface Host {
  readonly app: App;
  /** The game as the player may know it, and its game master to consult. */
  readonly seen: Game;
  readonly gm: Gm;
  /** A question is waiting for an answer. */
  /** The pilots whose turns the AI takes. */
  readonly handedOver: ReadonlySet<string>;
  readonly asking: boolean;
  /** `instant` skips the animation. */
  give(command: Command, instant?: boolean): void;
  conditionsOf(unit: string): string[];
}
