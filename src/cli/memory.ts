import { setFlagsFromString } from 'node:v8';

/**
 * A game holds about 35 MB, but V8 lets the bots' garbage pile up to several times that before it collects. These keep
 * the nursery at its present size, and collect the rest when it has grown by a fifth.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
  // Node 24 holds some 30 MB more outside the heap. This wins it back, but slows the bots a little.
  if (Number.parseInt(process.versions.node, 10) >= 24) setFlagsFromString('--optimize-for-size');
}
