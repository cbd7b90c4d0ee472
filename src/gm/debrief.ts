import { restoreTraits, setFate } from '../pilot/danger.ts';
import { TOP_LEVEL, TRAITS_EACH } from '../pilot/pilot.ts';
import { setField } from './camp.ts';
import { codeNotes } from './code.ts';
import { endCampaign } from './epilogue.ts';
import type { Gm } from './gm.ts';
import { isOnBrink, moveFront, stepsFor, termsOf } from './jobs.ts';
import { storyRules } from './modules/index.ts';
import { rivalNews } from './rival.ts';
import { callsigns, captivesOf } from './squad.ts';

/**
 * The job's own front is pushed back, or not; every other gets worse. Saving one front on the brink holds any
 * others that are there too, so that no mission is ever flown for a war that is already lost.
 */
function moveWar(gm: Gm, won: boolean): string[] {
  const { front, lastDitch } = gm.mission;
  return gm.campaign.fronts.map((_, index) => {
    const held = won && lastDitch && isOnBrink(gm, index);
    return moveFront(gm, index, won && index === front ? -stepsFor(gm.mission) : held ? 0 : 1);
  });
}

/** Word from the worst of the fronts that were left alone. No report is heard twice. */
function warNews(gm: Gm): string[] {
  const { fronts, reports } = gm.campaign;
  const [news] = gm.conflict.fronts
    .map(({ advance }, front) => ({ front, filled: fronts[front] ?? 0, text: advance[reports[front] ?? 0] }))
    .filter(({ front, text }) => text && front !== gm.mission.front)
    .sort((a, b) => b.filled - a.filled);
  if (!news?.text) return [];
  reports[news.front] = (reports[news.front] ?? 0) + 1;
  return [gm.say(news.text)];
}

export function debrief(gm: Gm): void {
  const { campaign, mission, setup } = gm;
  const { name, place, contract, results } = mission;
  const won = results.at(-1) === true;
  const report = gm.say(termsOf(gm, mission)[won ? 'won' : 'lost'], { captive: mission.captive });
  const ace = rivalNews(gm);
  campaign.record.push({ name, place, contract, won });
  setField(gm, undefined);
  const freed = won && (!contract || mission.captive) ? captivesOf(gm) : [];
  for (const pilot of freed) setFate(gm.table, pilot, 'out');
  for (const pilot of campaign.crew) restoreTraits(gm.table, pilot, TRAITS_EACH);
  for (const rule of storyRules(gm)) rule.missionEnds?.(gm);
  if (setup.mode !== 'campaign' || !contract) {
    endCampaign(gm, won ? 'won' : 'lost');
    return;
  }
  const code = codeNotes(gm);
  const rose = gm.leader.level < TOP_LEVEL;
  for (const pilot of campaign.crew) pilot.level = Math.min(TOP_LEVEL, pilot.level + 1);
  const moves = moveWar(gm, won);
  mission.beats = ['summons', 'base'];
  gm.show(
    { at: 'told' },
    won ? 'Mission won' : 'Mission lost',
    [report, ...ace, ...warNews(gm)],
    [
      ...(freed.length ? [`Back with the squad: ${callsigns(freed)}`] : []),
      ...(captivesOf(gm).length ? [`In enemy hands: ${callsigns(captivesOf(gm))}`] : []),
      moves.join(', '),
      ...(rose ? [`The squad reaches level ${gm.leader.level}`] : []),
      ...code,
    ],
  );
}
