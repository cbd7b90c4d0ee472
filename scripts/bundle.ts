import { chmodSync, rmSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { compileContent } from './compile-content.ts';

/** Ink imports this only when debugging, but leaving it external makes the bundle fail to load. */
const withoutDevtools: Plugin = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'absent' }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default {};' }));
  },
};

export async function buildGame(outdir: string, more: Record<string, string> = {}): Promise<void> {
  compileContent();
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: {
      cavalry: 'src/cli/main.ts',
      ...more,
      'sim-worker': 'src/sim/worker.ts',
      // Tinypool starts each thread from this path, beside itself.
      'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
    },
    outdir,
    bundle: true,
    // Each command loads only the chunks that it needs.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifySyntax: true,
    minifyWhitespace: true,
    // Given `fetch`, Yoga would load Node's whole HTTP client just to read its own inlined WebAssembly.
    define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"', fetch: 'undefined' },
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nimport { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
    plugins: [withoutDevtools],
    logLevel: 'warning',
  });
  chmodSync(`${outdir}/cavalry.js`, 0o755);
}
