import { test } from 'vitest';
import { expectSoundSite, numberedSite } from '../support/maps.ts';

test('a thousand maps can all be fought over', () => {
  for (let index = 1000; index < 2000; index++) {
    const { site, label } = numberedSite(index);
    expectSoundSite(site, label);
  }
}, 300_000);
