import { Dice, openStream } from '../../src/dice/dice.ts';

/** Dice that show the given faces in order. */
export class ForcedDice extends Dice {
  constructor(public faces: number[]) {
    super(openStream('forced', 'test'));
  }

  override die(sides: number): number {
    const face = this.faces.shift();
    if (face === undefined) throw new Error(`No face left for a d${sides}`);
    if (face > sides) throw new Error(`A d${sides} cannot show ${face}`);
    return face;
  }
}
