import { type ErrorCode, isAlias, isMap, isNode, isScalar, isSeq, type Node, parseDocument } from 'yaml';
import { LIMITS, TOO_DEEP, TOO_MANY_VALUES } from './limits.ts';
import { loosely } from './names.ts';
import { type Path, quoted } from './report.ts';

/** A file that cannot be read as data at all. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

const QUOTE_IT = 'text that holds ": " or starts with a symbol must be in quotes';
const LINE_UP = `this line does not line up with those around it; or else, ${QUOTE_IT}`;

const PLAINLY: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'YAML is indented with spaces, not tabs',
  MULTIPLE_DOCS: 'a file holds one entry; move what follows "---" to a file of its own',
  BLOCK_AS_IMPLICIT_KEY: LINE_UP,
  MULTILINE_IMPLICIT_KEY: 'this line needs a "key: " before it, or more indenting',
  BAD_SCALAR_START: QUOTE_IT,
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

const lineAt = (text: string, offset = 0) => text.slice(0, offset).split('\n').length;

/** JSON is YAML too, so one parser gives both their line numbers. */
function treeOf(text: string): unknown {
  try {
    const { contents, errors } = parseDocument(text, {
      uniqueKeys: false,
      prettyErrors: false,
      schema: 'core',
    });
    const [error] = errors;
    if (!error) return contents;
    const foreign = /^[ \t]*(```|\/\/|\/\*)/m.exec(text);
    if (foreign)
      throw new Unreadable(
        `a line that starts with ${foreign[1]} is not YAML or JSON; take it out`,
        lineAt(text, foreign.index),
      );
    const before = text.slice(text.lastIndexOf('\n', error.pos[0]) + 1, error.pos[0]).slice(0, 200);
    const plain =
      /:\s+[{["'].*[}\]"']\s*$/.test(before) && !/^\s*["{[]/.test(before) ? QUOTE_IT : PLAINLY[error.code];
    throw new Unreadable(
      plain ?? `this is not valid YAML or JSON: ${error.message.slice(0, 120)}`,
      lineAt(text, error.pos[0]),
    );
  } catch (error) {
    throw error instanceof RangeError ? new Unreadable(TOO_DEEP) : error;
  }
}

/** Expands aliases itself, so that it can stop at a limit before the work is done. */
function dataOf(text: string, tree: unknown): unknown {
  const anchors = new Map<string, Node>();
  let [aliases, values] = [0, 0];
  const convert = (node: unknown, depth: number): unknown => {
    if (!isNode(node)) return null;
    const fail = (message: string, at: unknown = node) =>
      new Unreadable(message, lineAt(text, (isNode(at) ? at : node).range?.[0]));
    if (depth > LIMITS.nesting) throw fail(TOO_DEEP);
    if (++values > LIMITS.values) throw fail(TOO_MANY_VALUES);
    if (isAlias(node)) {
      if (++aliases > LIMITS.aliases) throw fail(`it uses more than ${LIMITS.aliases} YAML aliases`);
      if (!anchors.has(node.source)) throw fail(`this alias has no anchor; ${QUOTE_IT}`);
      return convert(anchors.get(node.source), depth);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) return node.value;
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
    const pairs = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      if (!isScalar(key)) throw fail(`a key must be a plain word; ${QUOTE_IT}`, key);
      const word = String(key.value);
      if (pairs.has(word)) throw fail(`${quoted(word)} is given twice`, key);
      pairs.set(word, convert(value, depth + 1));
    }
    return Object.fromEntries(pairs);
  };
  return convert(tree, 0);
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (step === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return isNode(item) ? (offsetOf(item, rest) ?? item.range?.[0]) : undefined;
  }
  const pairs = isMap(node) ? node.items : [];
  const pair = pairs.findLast(({ key }) => loosely(String(key)) === loosely(String(step)));
  return isNode(pair?.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
}

/** A file's data, and the line of the nearest thing in it to any place. */
export function parseEntry(source: string): { data: unknown; lineOf(path: Path): number } {
  // Text copied from a web page has no-break spaces, which look like indenting and are not.
  const text = source.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const tree = treeOf(text);
  return { data: dataOf(text, tree), lineOf: (path) => lineAt(text, offsetOf(tree, path)) };
}
