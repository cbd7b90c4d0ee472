import { type Command, Option } from 'commander';
import { type ClientOptions, type GameOptions, lengthOption, withClients, withSetup } from '../options.ts';

const launcher = () => import('../launch.ts');
const missions = () => import('../missions.ts');

export function addPlay(program: Command): void {
  const starting = (name: string, description: string) =>
    withClients(withSetup(program.command(name).description(description))).option(
      '--slot <name>',
      'the slot to save in',
    );

  program
    .option('--ascii', 'draw with ASCII characters only')
    .action(async (options: ClientOptions) =>
      (await launcher()).showTitle(options, () => program.outputHelp()),
    );

  starting('new', 'start a campaign')
    .option('--quick', 'take a ready-made pilot')
    .addOption(new Option('--pilot <file>', 'bring a pilot exported from COMP/CON').conflicts('level'))
    .addOption(lengthOption())
    .action(async (options: GameOptions) => (await launcher()).startGame('campaign', options));

  withClients(program.command('continue').description('go on with a saved game'))
    .argument('[slot-or-file]', 'left out, the one last played')
    .action(async (name: string | undefined, options: ClientOptions) =>
      (await launcher()).continueGame(name, options),
    );

  starting('mission', 'play one mission with a stock squad')
    .argument('[code...]', 'a mission code, from any debriefing')
    .action(async (code: string[], options: GameOptions) =>
      code.length
        ? (await missions()).playCode(code.join(' '), options)
        : (await launcher()).startGame('mission', options),
    );

  withClients(program.command('daily').description("play today's mission, the same for everybody (by UTC)"))
    .option('--slot <name>', 'the slot to save in')
    .action(async (options: GameOptions) => (await missions()).playDaily(options));

  starting('skirmish', 'go straight into one battle').action(async (options: GameOptions) =>
    (await launcher()).startGame('skirmish', options),
  );
}
