import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** The folders of `src/`, lowest first. A file may import from its own folder and from lower rows. */
const LAYERS = [
  ['basics'],
  ['dice', 'board'],
  ['content'],
  ['pilot'],
  ['mech'],
  ['battle'],
  ['effects'],
  ['gm'],
  ['game'],
  ['tactics', 'words', 'reference'],
  ['packs'],
  ['saves', 'sim'],
  ['play'],
  ['ui'],
  ['cli'],
];
const FIRST_CLIENT = LAYERS.findIndex((row) => row.includes('packs'));
const IMPURE =
  /from 'node:|Math\.random|\bDate\b|\bprocess\.|\bperformance\.|toLocale|localeCompare|\bIntl\./;

const folderOf = (file: string) => relative('src', file).split(sep)[0] ?? '';
const layerOf = (folder: string) => LAYERS.findIndex((row) => row.includes(folder));

function faultsIn(file: string): string[] {
  const source = readFileSync(file, 'utf8');
  const folder = folderOf(file);
  const layer = layerOf(folder);
  if (layer < 0) return [`${file} is in no layer`];
  const faults = [...source.matchAll(/(?:from|import\(?) ?'(\.[^']+)'/g)]
    .map((match) => folderOf(join(dirname(file), match[1] ?? '')))
    .filter((other) => other !== folder && layerOf(other) >= layer)
    .map((other) => `${file} imports from ${other}/, which is not below ${folder}/`);
  const impurity = layer < FIRST_CLIENT && IMPURE.exec(source);
  return impurity ? [...faults, `${file} uses ${impurity[0]}, which would break replays`] : faults;
}

const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.tsx?$/.test(name),
);
const faults = files.flatMap((name) => faultsIn(join('src', name)));
console.log(faults.length ? faults.join('\n') : `Imports point down in all ${files.length} files.`);
process.exitCode = faults.length ? 1 : 0;
