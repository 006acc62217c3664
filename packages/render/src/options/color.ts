import parse from 'color-parse';

/** Red, green, blue and alpha, each a whole number from 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

export const BLACK: Color = [0, 0, 0, 255];
export const WHITE: Color = [255, 255, 255, 255];
/** The colour of the text around an inline SVG. It is known by identity, and is otherwise black. */
export const CURRENT: Color = [0, 0, 0, 255];

const NUMBER = '[+-]?(\\d*\\.)?\\d+(e[+-]?\\d+)?';
/** What CSS allows, with `n` for a number, `p` for a percentage and `a` for an angle. */
const FUNCTIONS = [
  /^rgba?\((n,n,n|p,p,p)(,[np])?\)$/,
  /^rgba?\(([np]|none)( ([np]|none)){2}(\/([np]|none))?\)$/,
  /^hsla?\([na],p,p(,[np])?\)$/,
  /^hsla?\(([na]|none)( ([np]|none)){2}(\/([np]|none))?\)$/,
];

/** The parser would guess at much that CSS rejects, such as `rgb(1px 2em 3x)` or a bare list. */
function isCss(text: string): boolean {
  if (/^#?[\da-z]+$/.test(text)) return true;
  const form = text
    .replace(/\s+/g, ' ')
    .replace(/ ?([,/)]) ?|(\() /g, '$1$2')
    .replace(/(?<=[(, /])[^, /)]+/g, (value) => {
      const unit = new RegExp(`^${NUMBER}(%|deg|grad|rad|turn)?$`).exec(value);
      if (!unit) return value === 'none' ? value : '?';
      return unit[3] === '%' ? 'p' : unit[3] ? 'a' : 'n';
    });
  return FUNCTIONS.some((allowed) => allowed.test(form));
}

/** A CSS name, hex with or without its `#`, `rgb()` or `hsl()`; undefined for anything else. */
export function parseColor(given: string): Color | undefined {
  const text = given.trim().toLowerCase();
  if (text === 'currentcolor') return CURRENT;
  if (!isCss(text)) return undefined;
  const { space, values, alpha } = parse(/^[\da-f]+$/.test(text) ? `#${text}` : text);
  if (!space) return undefined;
  const [red, green, blue] = (space === 'hsl' ? fromHsl(values) : values).map(toByte);
  return [red, green, blue, toByte(alpha * 255)];
}

const within = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);
const toByte = (value: number): number => Math.round(within(value, 0, 255));

/** Each channel is a trapezium round the colour wheel, a third of a turn after the last. */
function fromHsl([hue, saturation, lightness]: number[]): number[] {
  const light = within(lightness / 100, 0, 1);
  const reach = within(saturation / 100, 0, 1) * Math.min(light, 1 - light);
  return [0, 120, 240].map((peak) => {
    const away = Math.abs(((((hue - peak) % 360) + 540) % 360) - 180);
    return 255 * (light + reach * within((90 - away) / 30, -1, 1));
  });
}

/** As `#rrggbb`, with the alpha after it unless the colour is opaque. */
export function hexOf(color: Color): string {
  const channels = isOpaque(color) ? color.slice(0, 3) : color;
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export const isOpaque = (color: Color): boolean => color[3] === 255;
export const isVisible = (color: Color): boolean => color[3] > 0;
export const opaque = (color: Color): Color =>
  isOpaque(color) ? color : [color[0], color[1], color[2], 255];

/** `share` of one colour and the rest of another, by alpha, so that a clear one lends no tint. */
export function mix(front: Color, back: Color, share: number): Color {
  const alpha = front[3] * share + back[3] * (1 - share);
  const weight = alpha ? (front[3] * share) / alpha : share;
  const channel = (i: number): number => Math.round(front[i] * weight + back[i] * (1 - weight));
  return [channel(0), channel(1), channel(2), Math.round(alpha)];
}
