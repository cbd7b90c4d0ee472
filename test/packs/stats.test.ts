import { expect, it } from 'vitest';
import { content } from '#content';
import { readPack } from '../../src/packs/read.ts';
import { contentStats } from '../../src/packs/stats.ts';
import { EXAMPLE } from './folders.ts';

it('counts scenes and follow-ups, and names what they neglect', () => {
  const scene = readPack(EXAMPLE).scenes['prior-claim'];
  const sequel = { ...scene, when: { ...scene.when, flags: ['signed'] } };
  const text = contentStats({ ...content, scenes: { scene, sequel } }).join('\n');
  expect(text).toMatch(/approach +2 +\d{3} +1\n/);
  expect(text).toMatch(/Under 5: .*hacking 0.*perception 2, persuasion 2/);
  expect(text).toMatch(/Under 5: .*scope 2/);
  expect(text).toMatch(/Under 2: .*spy 0/);
});
