import { type Game, gmOf } from '../game/game.ts';
import { missionCode } from '../gm/code.ts';
import { deadOf, scoreOf } from '../gm/score.ts';
import { callsigns } from '../gm/squad.ts';

export function titleOf(game: Game): string {
  const { setup, conflict, campaign } = gmOf(game);
  if (setup.mode === 'campaign') return `${conflict.name} (${setup.length} campaign)`;
  return `${campaign.mission?.name}${setup.daily ? ` (daily ${setup.daily})` : ''}`;
}

/** How a finished game went, in a few lines to paste to a friend. They give nothing of the story away. */
export function resultLines(game: Game, unranked?: string): string[] {
  const { setup, campaign } = game;
  const long = setup.mode === 'campaign';
  const marks = (long ? campaign.record : campaign.tallies).map(({ won }) => (won ? '■' : '□')).join('');
  const dead = deadOf(campaign);
  const facts = [
    campaign.page.title,
    marks && `${long ? 'missions' : 'battles'} ${marks}`,
    `level ${long ? campaign.crew[0]?.level : setup.level}, ${setup.difficulty}`,
    `score ${scoreOf(setup, campaign).total}`,
  ];
  const code = long ? undefined : missionCode(gmOf(game));
  return [
    `CAVALRY · ${titleOf(game)}`,
    facts.filter(Boolean).join(' · '),
    ...(dead.length ? [`Fallen: ${callsigns(dead)}`] : []),
    ...(unranked ? [`Unranked: ${unranked}`] : []),
    ...(code ? [`Beat it: cavalry mission ${code}`] : []),
    ...(long && !setup.pack
      ? [`The same war: cavalry new --seed=${setup.seed} --length ${setup.length}`]
      : []),
  ];
}
