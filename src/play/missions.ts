import { content } from '#content';
import { DEFAULT_RULES, parseRules } from '../effects/modules/index.ts';
import { readCode } from '../gm/code.ts';
import type { Setup } from '../gm/setup.ts';
import { newSession } from './open.ts';
import type { Session } from './session.ts';

const STALE =
  'This code was made under another version of the rules. The mission may differ, and scores will not compare.';

export const setupOfCode = (code: string) => readCode(content, code).setup;

export async function codeSession(code: string, slot?: string): Promise<Session> {
  const { setup, stale } = readCode(content, code);
  return Object.assign(await newSession(setup, slot), { notice: stale ? STALE : undefined });
}

/** It starts at level 0 on Monday, and rises through the week. */
export function dailyMission(now = new Date()): Setup {
  const daily = now.toISOString().slice(0, 10);
  return {
    mode: 'mission',
    daily,
    seed: `daily ${daily}`,
    length: 'standard',
    difficulty: 'standard',
    level: (now.getUTCDay() + 6) % 7,
    quick: false,
    modules: parseRules(DEFAULT_RULES),
  };
}
