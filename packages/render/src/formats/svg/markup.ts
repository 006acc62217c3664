import { type Color, CURRENT, hexOf, isOpaque, opaque } from '../../options/color.js';

export function round(value: number): number {
  return Number(value.toPrecision(10));
}

export function cssOf(color: Color): string {
  return color === CURRENT ? 'currentColor' : hexOf(opaque(color));
}

/** The opacity is the group's, so that strips which overlap do not darken each other. */
export function colored(property: string, color: Color): string {
  const opacity = isOpaque(color) ? '' : ` opacity="${Number((color[3] / 255).toFixed(4))}"`;
  return `${property}="${cssOf(color)}"${opacity}`;
}
