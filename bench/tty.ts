// Loaded ahead of the real program. Node cannot open a pseudo-terminal, so this passes its pipes off as one.

export interface Usage {
  /** Processor time so far, of all threads. */
  readonly ms: number;
  readonly megabytes: number;
}

export type Report = { readonly raw: boolean } | Usage;

const report = (news: Report) => process.send?.(news);

Object.assign(process.stdin, { isTTY: true, setRawMode: (raw: boolean) => report({ raw }) });
Object.assign(process.stdout, { isTTY: true, columns: 120, rows: 40, getColorDepth: () => 8 });

// Any message asks for the usage so far, except the one with which a test stands in for a bug.
process.on('message', (message) => {
  if (message === 'crash') throw new Error('a crash was asked for');
  const { user, system } = process.cpuUsage();
  report({ ms: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 2 ** 20 });
});
process.channel?.unref();
