import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../src/packs/schemas.ts';

mkdirSync('docs/schema', { recursive: true });
for (const [name, text] of jsonSchemas()) writeFileSync(`docs/schema/${name}`, text);
