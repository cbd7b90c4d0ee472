import { copy } from '../basics/copy.ts';
import { withTerrain } from '../board/board.ts';
import type { BattleEvent } from './events.ts';
import type { Field, Figure } from './figure.ts';

function foldFigure(figure: Figure, event: BattleEvent): void {
  if (event.type === 'moved') figure.at = event.path.at(-1) ?? figure.at;
  else if (event.type === 'damage' || event.type === 'healed') figure.hp = event.hp;
  else if (event.type === 'heat') figure.heat = event.heat;
  else if (event.type === 'repairs') figure.repairs = event.repairs;
  else if (event.type === 'state') figure.state = event.state;
  else if (event.type === 'gear') figure.gear[event.piece.slot] = event.piece;
  else if (event.type === 'status' && event.on) figure.statuses[event.status.id] = event.status;
  else if (event.type === 'status') delete figure.statuses[event.status.id];
}

/** Copies an event's values into the player's picture. It knows no rule, so it can show any recording. */
export function foldField(field: Field, event: BattleEvent): void {
  if (event.type === 'round') field.round = event.round;
  else if (event.type === 'turn') field.acting = event.unit;
  else if (event.type === 'turn-end') field.acting = undefined;
  else if (event.type === 'appeared' || event.type === 'undone')
    field.figures[event.unit] = copy(event.figure);
  else if (event.type === 'vanished') {
    delete field.figures[event.unit];
    if (field.acting === event.unit) field.acting = undefined;
  } else if (event.type === 'terrain') field.board = withTerrain(field.board, event.at, event.code);
  else if (event.type === 'smoke') field.board = { ...field.board, smoke: event.cells };
  else if (event.type === 'regions') field.board = { ...field.board, regions: event.regions };
  else if (event.type === 'marker' && event.on) field.signs[event.sign.id] = event.sign;
  else if (event.type === 'marker') delete field.signs[event.sign.id];
  else if (event.type === 'objective') field.objective = event.objective;
  else if (event.type === 'outcome') field.outcome = event.outcome;
  else if ('unit' in event) {
    const figure = field.figures[event.unit ?? ''];
    if (figure) foldFigure(figure, event);
  }
}
