import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program } from '../support/cli.ts';

const auto = (count) => 'auto\n'.repeat(count);

test('auto plays a whole short campaign to its end, and the save verifies', () => {
  const { json, run } = program();
  const lines = json('new --quick --length short --seed contract --slot whole', auto(20_000));
  expect(lines.at(-1)).toMatchObject({ phase: 'ended', choices: [] });
  expect(new Set(lines.map(({ phase }) => phase))).toEqual(
    new Set(['setup', 'base', 'scene', 'battle', 'rest', 'ended']),
  );
  const events = lines.flatMap((line) => line.events);
  expect(events.filter(({ only }) => only === 'enemy')).toEqual([]);
  for (const { d20, d6, accuracy, difficulty, bonus, total } of events.filter(
    ({ type }) => type === 'roll',
  )) {
    expect(d6).toHaveLength(Math.abs(accuracy - difficulty));
    expect(total).toBe(d20 + bonus + Math.sign(accuracy - difficulty) * Math.max(0, ...d6));
  }
  expect(run('replay whole --verify')).toMatchObject({ status: 0, stderr: '' });
});

test('a bad line changes nothing, the end of input saves, and continue is in the same place', () => {
  const { json } = program();
  const lines = json('skirmish --seed contract', `${auto(3)}nonsense\nmove@99,99\n`);
  expect(lines.slice(-2)).toEqual([
    { error: '"nonsense" is not one of the choices.' },
    { error: '"move@99,99" is not one of the choices.' },
  ]);
  const [again] = json('continue');
  expect([again.hash, again.choices]).toEqual([lines[3].hash, lines[3].choices]);
});

test('--plain plays the same game as --json, whatever the time zone and language', () => {
  const turkish = program({ TZ: 'Pacific/Chatham', LANG: 'tr_TR.UTF-8', LC_ALL: 'tr_TR.UTF-8' });
  const plain = turkish.run('mission --seed Istanbul --plain', auto(25));
  expect(plain.stdout).toMatch(/^1\. Launch$/m);
  expect(turkish.json('continue')[0].hash).toBe(
    program().json('mission --seed Istanbul', auto(25)).at(-1).hash,
  );
});

test('move, undo, move elsewhere: the replay verifies, and an edited roll does not', () => {
  const { json, run, folder } = program();
  const moves = json('skirmish --seed contract --rules book --slot undo')[0].choices.filter(
    ({ kind }) => kind === 'move',
  );
  const lines = json('continue undo', `${moves[0].id}\nundo\n${moves[1].id}\n${auto(20)}`);
  expect(lines.filter(({ error }) => error)).toEqual([]);
  expect(run('replay undo --verify').status).toBe(0);
  const file = join(folder, 'undo.json');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/"d20":(\d+)/, (_, face) => `"d20":${(face % 20) + 1}`),
  );
  expect(run('replay undo --verify')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Command \d+ /),
  });
});

test('with no terminal the game is plain, and a reader that leaves causes no stack trace', async () => {
  const { run, start } = program();
  expect(run('new --quick')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1. Dragoon'),
    stderr: '',
  });
  const game = start('new --quick');
  const errors = [];
  game.stderr.on('data', (text) => errors.push(String(text)));
  game.stdout.destroy();
  game.stdin.on('error', () => {}).end(auto(50));
  expect([(await once(game, 'close'))[0], errors]).toEqual([0, []]);
});

test.each([
  ['fly', 'There is no command "fly"'],
  ['new --level 16', 'from 0 to 15'],
  ['new --length epic', 'short, standard, long'],
  ['new --rules standard,+luck', 'intents'],
  ['new --slot ../out', 'cannot name a slot'],
  ['continue', 'no saved game'],
  ['replay nothing --verify', 'no slot or file'],
])('"%s" gets one plain message and exit code 1', (words, cause) => {
  const { status, stdout, stderr } = program().run(words);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(cause);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
