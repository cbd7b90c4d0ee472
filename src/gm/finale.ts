import type { Edge } from '../content/vocabulary.ts';
import type { Campaign } from './campaign.ts';
import type { Gm } from './gm.ts';
import { frontName } from './jobs.ts';
import { isHated, isLoved } from './scenes/conditions.ts';
import { callsigns, captivesOf } from './squad.ts';

/** What the whole campaign brings to its last battle. */
export function reckoning(gm: Gm): Campaign['edges'] {
  const { fronts, favours, memories, crew, arcs } = gm.campaign;
  const [best, worst] = [Math.min(...fronts), Math.max(...fronts)];
  const bond = favours.findLast(({ kind }) => kind === 'bond');
  const debt = memories.find((memory) => memory.debt)?.debt;
  const content = crew.filter(({ id, fate }) => fate === 'ready' && arcs[id]?.want === 'met');
  const edges: [when: unknown, edge: Edge, because: string][] = [
    [
      worst >= gm.length.clock - 2,
      'reinforced',
      `One front, ${frontName(gm, fronts.indexOf(worst))}, has gone so well for ${gm.conflict.enemy.name} that it has troops to spare.`,
    ],
    [
      best === 0,
      'thinned',
      `One front, ${frontName(gm, fronts.indexOf(best))}, has cost ${gm.conflict.enemy.name} machines that should be here.`,
    ],
    [isLoved(gm), 'ally', gm.say('{Locals} has one working mech, and {elder} has sent it to you.')],
    [
      isHated(gm),
      'ambushed',
      gm.say('Everybody here knew where the enemy was waiting. Nobody cared to tell you.'),
    ],
    [
      bond,
      'marked',
      `A friendship made in this war (${bond?.name}) brings you word of where the enemy stands.`,
    ],
    [debt, 'rushed', `${debt} That falls due today, of all days, and it makes you late.`],
    [
      content.length,
      'time',
      `With nothing left undone, ${callsigns(content)} had the machines ready an hour early.`,
    ],
  ];
  return edges.filter(([when]) => when).map(([, edge, because]) => ({ edge, because }));
}

/** Who will be there, for the finale's briefing. */
export function finaleNews(gm: Gm): string[] {
  const captives = captivesOf(gm);
  const rival = {
    hostile: '{rival} will be there.',
    turned: '{rival} has asked to go in with you.',
    dead: '{Enemy} has found nobody to take the place of {rival}.',
  }[gm.campaign.rivalry.fate];
  return [gm.say(rival), ...(captives.length ? [`Win, and you get ${callsigns(captives)} back.`] : [])];
}
