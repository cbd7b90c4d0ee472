import { execSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createGame, type Game } from '../src/game/game.ts';
import type { Save } from '../src/saves/save.ts';
import { replays } from '../src/saves/verify.ts';
import type { Entry } from '../src/tactics/autoplay.ts';

/** It brings a whole web server with it, so it is fetched for the benchmark and kept out of players' installs. */
const PEER = 'boardgame.io@0.50.2';
const HOME = 'build/peer';

interface Rules {
  setup(): Game;
  readonly disableUndo: boolean;
  readonly moves: { play(context: { G: Game }, entry: Entry): void };
}

interface Framework {
  InitializeGame(options: { game: Rules; numPlayers: number }): unknown;
  CreateGameReducer(options: { game: Rules }): (state: unknown, action: object) => unknown;
}

/** Runs a save's commands through the same rules, each as a move in boardgame.io's reducer. */
export function peerVerifier({ setup, log }: Save): () => void {
  execSync(`npm install --silent --no-save --ignore-scripts --prefix ${HOME} ${PEER}`);
  // Its checks for developers would only slow it.
  Object.assign(process.env, { NODE_ENV: 'production' });
  const framework: Framework = createRequire(resolve(HOME, 'index.js'))('boardgame.io/internal');
  const entries = log.flatMap((segment) => segment.entries);
  let matched = 0;
  const game: Rules = {
    setup: () => createGame(setup),
    disableUndo: true,
    moves: {
      play({ G }, entry) {
        matched += Number(replays(G, entry));
      },
    },
  };
  const reducer = framework.CreateGameReducer({ game });
  return () => {
    matched = 0;
    let state = framework.InitializeGame({ game, numPlayers: 1 });
    for (const entry of entries)
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'play', args: [entry], playerID: '0' } });
    if (matched !== entries.length)
      throw new Error(`${PEER} matched ${matched} of ${entries.length} commands`);
  };
}
