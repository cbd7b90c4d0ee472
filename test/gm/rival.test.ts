import { expect, test } from 'vitest';
import { content } from '#content';
import { openBattle } from '../../src/gm/battles.ts';
import { overhear } from '../../src/gm/chatter.ts';
import { ACE, LESSONS, refitRival, rivalTag } from '../../src/gm/rival.ts';
import { sceneOf, sitting } from './sitting.ts';
import { settle } from './telling.ts';

const downed = (unit) => unit.id === ACE && Object.assign(unit, { state: 'destroyed' });

/** The second mission's battle, won with the ace brought down after the squad has attacked in one way. */
function beaten(scenes = {}, kind = 'melee', meetings = []) {
  const table = sitting(scenes);
  table.campaign.rivalry.meetings = meetings;
  table.skip(1);
  table.embark({ place: 'the Weir' }, meetings.length ? ['aftermath', 'debrief'] : ['debrief']);
  openBattle(table.gm);
  overhear(table.gm, [{ type: 'attack', unit: 'p1', kind, at: 0 }]);
  settle(table.game, true, downed);
  table.take('continue');
  return table;
}

function finaleAfter(fate) {
  const table = beaten({
    verdict: sceneOf({ success: { text: 'So.', rival: fate } }, { when: { facts: ['rival-met'] } }),
  });
  table.stage('verdict');
  table.take('try');
  table.embark({ contract: undefined });
  openBattle(table.gm);
  return table;
}

test('the ace gets clear of a first defeat, and the debriefing says so', () => {
  const { campaign, page } = beaten();
  expect(campaign.facts).not.toContain('rival-at-mercy');
  expect(page()).toContain(`${campaign.world.rival.name} got home`);
});

test('an ace brought down at a later meeting is at your mercy in the next scene', () => {
  const { campaign } = beaten({}, 'melee', [{ place: 'the Ford', at: 0, beaten: true }]);
  expect(content.scenes[campaign.seen.at(-1)].when.facts).toContain('rival-at-mercy');
});

test.each(['melee', 'tech'])('a beaten ace comes back fitted against %s, and remembers where', (kind) => {
  const { gm, skip, embark, page } = beaten({}, kind);
  refitRival(gm);
  skip(2);
  embark();
  openBattle(gm);
  expect(LESSONS[kind].frames.map((id) => content.frames[id].name)).toContain(gm.fight.find(ACE).modelName);
  expect(page()).toContain('the Weir');
});

test('every frame that the ace can refit into exists', () => {
  expect(Object.keys(content.frames)).toEqual(
    expect.arrayContaining(Object.values(LESSONS).flatMap(({ frames }) => frames)),
  );
});

test.each([
  ['kill', undefined],
  ['spare', 'enemy'],
  ['turn', 'squad'],
])('after "%s" the ace comes to the finale on the side of: %s', (fate, side) => {
  expect(finaleAfter(fate).gm.fight.find(ACE)?.side).toBe(side);
});

test('the rival goes by two capitals of their name', () => {
  expect(['Garang', "O'Dea", '林'].map(rivalTag)).toEqual(['GA', 'OD', 'XX']);
});
