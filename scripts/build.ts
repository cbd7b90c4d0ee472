import { buildGame } from './bundle.ts';

await buildGame('dist');
