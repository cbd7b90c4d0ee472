import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { fieldOf } from '../../src/battle/figure.ts';
import { cellAt } from '../../src/board/cell.ts';
import { modulesNamed } from '../../src/effects/modules/index.ts';
import { createRules } from '../../src/effects/rulebook.ts';
import { blankPicture } from '../../src/game/picture.ts';
import { findArticles } from '../../src/reference/index.ts';
import { Aiming } from '../../src/ui/battle/aiming.ts';
import { squadStrip } from '../../src/ui/battle/cards.ts';
import { BattleControls } from '../../src/ui/battle/controls.ts';
import { warningRows } from '../../src/ui/battle/intents.ts';
import { outlookRows } from '../../src/ui/battle/outlook.ts';
import { warningDaubs } from '../../src/ui/battle/overlays.ts';
import { actorRows, aimRows } from '../../src/ui/battle/panels.ts';
import { isWeapon, Situation } from '../../src/ui/battle/situation.ts';
import { Coach } from '../../src/ui/screens/tips.ts';
import { gistOf, lineText, Transcript } from '../../src/words/transcript.ts';
import { Arena } from '../support/arena.ts';
import { newGame } from '../support/games.ts';
import { content } from '../support/sheets.ts';

function duel(specs = {}) {
  const { fight } = new Arena('A . . . . . b', specs);
  const [pilot, enemy] = fight.battle.units;
  return { fight, pilot, enemy, field: fieldOf(fight) };
}

test.each([
  [1, '%!'],
  [0.999, '99'],
  [0.63, '63'],
])('a line of fire with a chance of %d reads %s', (chance, text) => {
  const { field, pilot, enemy } = duel();
  const warning = { unit: enemy, from: enemy.at, target: pilot, chance, text: 'shoot' };
  expect(new Map(warningDaubs(field, [warning], () => true)).get(cellAt(3, 0)).text).toBe(text);
});

function logOf(...events) {
  const transcript = new Transcript({ ...blankPicture(), field: duel().field });
  for (const event of [{ type: 'action', unit: 'A', name: 'Blast' }, ...events]) transcript.add(event);
  return transcript.lines;
}

const razed = (x) => ({ type: 'terrain', at: cellAt(x, 0), code: '%' });

test('changes to terrain share one sentence, which a cramped log leaves out', () => {
  const lines = logOf(razed(1), razed(2), razed(3));
  expect(lines.map(lineText)).toEqual(['A: Blast. 3 cells of terrain change.']);
  expect(gistOf(lines).map(lineText)).toEqual(['A: Blast.']);
});

test('cover that is shot away is told of once', () => {
  const lines = logOf(razed(1), { type: 'note', text: 'The light cover at 1,0 is shot away.' });
  expect(lines.map(lineText)).toEqual(['A: Blast. The light cover at 1,0 is shot away.']);
});

test('a pilot with no action left is told so, and not that there is no shot', () => {
  const { fight, pilot } = duel();
  fight.battle.turn.actions = 0;
  const situation = new Situation(fight, pilot);
  const rows = situation.from(pilot.at, (outlook) => outlookRows(situation, pilot.at, outlook, 29));
  expect(rows.join()).toContain('No action left');
});

test('a roomy panel lists every status, and a cramped one shows that there are more', () => {
  const statuses = ['impaired', 'immobilized', 'vulnerable', 'jammed', 'prone', 'crippled', 'volatile'];
  const { fight, pilot } = duel({ A: { statuses } });
  expect(actorRows(fight, pilot, 29, true).join()).toContain('Jammed');
  expect(actorRows(fight, pilot, 29, true).join()).not.toContain('…');
  expect(actorRows(fight, pilot, 29, false).at(-1)).toContain('…');
});

test('the squad has no dots while it is not known who has yet to go', () => {
  const field = fieldOf(new Arena('A B C . . d').fight);
  expect(squadStrip(field, 78)).not.toMatch(/[▶●○]/);
  expect(stripVTControlCharacters(squadStrip(field, 78, ['C'])).match(/[▶●○] \w/g)).toEqual([
    '▶ A',
    '○ B',
    '● C',
  ]);
});

const rulesWith = (name) => createRules(content, modulesNamed([name]));
const controlsOf = ({ fight }) => new BattleControls({ gm: { fight }, handedOver: new Set() }, {});

test('a pilot with no shot is told about Boost', () => {
  const coach = new Coach({ settings: { tips: true, learnt: ['tips', 'move'] } });
  const battle = controlsOf(new Arena(`A ${'. '.repeat(15)}b`));
  expect(coach.tipFor({ game: newGame({ mode: 'skirmish' }), battle })).toContain('Boost');
});

test('a self-destruct names whoever it would catch', () => {
  const { situation } = controlsOf(new Arena('A B c . . d', {}, { rules: rulesWith('ground') }));
  const { aim } = new Aiming(situation.offers.filter(({ key }) => key === 'self-destruct'));
  expect(aimRows(aim, 40).map(stripVTControlCharacters)).toContain('Catches B c');
});

test('? explains the option that is being aimed', () => {
  const controls = controlsOf(new Arena('A b', {}, { rules: rulesWith('holds') }));
  controls.aiming = new Aiming(controls.situation.offers.filter(isWeapon));
  controls.aiming.aim = controls.aiming.aims.find(({ order }) => order.option);
  expect(findArticles(controls.fight.rules, controls.topics()[0]).map(({ name }) => name)).toContain('Holds');
});

test('a shot declared twice has one row, and one with other odds a row of its own', () => {
  const shot = { unit: duel().enemy, from: 0, text: 'shoot A', chance: 0.5, damage: 4 };
  const rows = warningRows([shot, { ...shot }, { ...shot, chance: 0.25 }], 24).map(stripVTControlCharacters);
  expect(rows.map((row) => row.replace(/ +/g, ' '))).toEqual(['b shoot A x2 50% 4', 'b shoot A 25% 4']);
});
