import { z } from 'zod';
import { SHELVES } from '../content/schema/shelves.ts';
import { SHELF_NAMES } from './names.ts';

/** The text of each file in `docs/schema/`, by name: what an editor needs to check content as it is typed. */
export function jsonSchemas(): [name: string, text: string][] {
  return SHELF_NAMES.map((shelf) => {
    const schema = z.toJSONSchema(SHELVES[shelf], { io: 'input', target: 'draft-7', reused: 'ref' });
    const properties = { $schema: { type: 'string' }, ...schema.properties };
    return [
      `${shelf}.json`,
      `${JSON.stringify({ title: `Cavalry: ${shelf}`, ...schema, properties }, null, 1)}\n`,
    ];
  });
}
