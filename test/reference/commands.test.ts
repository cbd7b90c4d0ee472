import { Command } from 'commander';
import { afterEach, expect, it, vi } from 'vitest';
import { Refusal } from '../../src/basics/refusal.ts';
import { addContent } from '../../src/cli/commands/content.ts';
import { addRules } from '../../src/cli/commands/rules.ts';
import { EXAMPLE } from '../packs/folders.ts';

afterEach(() => vi.restoreAllMocks());

async function run(line) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  addRules(program);
  addContent(program);
  await program.parseAsync(line.split(' '), { from: 'user' });
  return log.mock.calls.join('\n');
}

it.each([
  ['rules', /^Rule\nAccuracy, .*\nFrame\nBalor, /s],
  ['rules crack SHOT ii', /^Stable, Steady \(skill rank\)/],
  ['rules move', /^Move \(action\)\n\nGo .*In zones/s],
  ['rules --rules zones move', /^Move \(action\)\n\nIn zones/],
  [`rules stevedore --content ${EXAMPLE}`, /^Stevedore \(frame\)\n\n {3}_______\n/],
  [`content check ${EXAMPLE}`, /^No mistakes in .*weapons 1/],
  ['content check', /^No mistakes in .*frames 29/],
  [`content stats --content ${EXAMPLE}`, /frames 30/],
])('cavalry %s', async (line, output) => expect(await run(line)).toMatch(output));

it('refuses an unknown topic, with near misses', async () => {
  const attempt = run('rules overwtach');
  await expect(attempt).rejects.toThrow(Refusal);
  await expect(attempt).rejects.toThrow('There is no page on "overwtach". Did you mean Overwatch');
});
