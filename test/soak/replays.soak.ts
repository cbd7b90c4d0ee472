import { expect, test } from 'vitest';
import { Reel } from '../../src/ui/replay/reel.ts';
import { recorded } from '../replay/recorded.ts';

test('a seek takes under 50 ms in a long campaign, and in one ten times as long', () => {
  const { entries } = recorded({ length: 'long', difficulty: 'story', seed: 'seeks' });
  for (const copies of [1, 10]) {
    const began = performance.now();
    const reel = new Reel(Array(copies).fill(entries).flat());
    const indexed = performance.now() - began;
    const seeks = Array.from({ length: 200 }, (_, index) => {
      const from = performance.now();
      reel.transcriptAt(Math.floor((index * reel.stops.length) / 200));
      return performance.now() - from;
    }).sort((a, b) => a - b);
    console.log(
      `${entries.length * copies} commands, ${reel.stops.length} stops: indexed in ${indexed.toFixed(0)} ms; seek median ${seeks[100].toFixed(2)} ms, worst ${seeks[199].toFixed(1)} ms`,
    );
    expect(seeks[199]).toBeLessThan(50);
  }
});
