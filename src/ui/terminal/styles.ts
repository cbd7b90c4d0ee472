/** A style taken apart: weight, underline and inverse, and the two colours. */
interface Layers {
  readonly attributes: string;
  readonly fore: string;
  readonly back: string;
}

export const codesIn = (style: string) => style.match(/[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+/g) ?? [];

export function layerOf(code: string): keyof Layers {
  const number = Number.parseInt(code, 10) || 0;
  return number < 30 ? 'attributes' : Math.floor(number / 10) % 3 === 0 ? 'fore' : 'back';
}

const known = new Map<string, Layers>();

function layersOf(style: string): Layers {
  const on = (layer: keyof Layers) =>
    codesIn(style)
      .filter((code) => layerOf(code) === layer)
      .join(';');
  const layers = known.get(style) ?? { attributes: on('attributes'), fore: on('fore'), back: on('back') };
  known.set(style, layers);
  return layers;
}

/** The shorter of two codes: one that starts afresh, and one that changes only the colours that differ. */
export function restyle(was: string, style: string): string {
  const [from, to] = [layersOf(was), layersOf(style)];
  const afresh = ['0', to.attributes, to.fore, to.back].filter(Boolean).join(';');
  const changed = [from.fore !== to.fore && (to.fore || '39'), from.back !== to.back && (to.back || '49')]
    .filter(Boolean)
    .join(';');
  const enough = from.attributes === to.attributes && changed && changed.length < afresh.length;
  return `\u001b[${enough ? changed : afresh}m`;
}
