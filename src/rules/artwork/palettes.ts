export const INK = '#10131F'
export const PAPER = '#F2F4F8'
export const STEEL = '#A9B4CA'

/** Five tones from lightest to darkest, drifting in hue as a sky does. */
export type Palette = readonly [pale: string, bright: string, mid: string, deep: string, dark: string]

export const PALETTES: readonly [Palette, ...Palette[]] = [
  ['#FFF1C2', '#FFC53D', '#F28A22', '#B5432A', '#451A2B'], // amber
  ['#FFE0C2', '#FF7A5C', '#E8353F', '#9C1738', '#3D0F2B'], // crimson
  ['#FFE0D6', '#FF8FB1', '#E8438F', '#8F2482', '#36134F'], // magenta
  ['#F6E0FF', '#C79BFF', '#8F5CF0', '#5433B0', '#21164F'], // violet
  ['#DDF1FF', '#6CB4FF', '#3374F0', '#2140A8', '#111B4F'], // cobalt
  ['#E6FFFB', '#5FE3F0', '#1AA9CF', '#12669A', '#0B2A4A'], // ice
  ['#F0FFD9', '#5CE8AC', '#1AB08C', '#0E6E69', '#082F38'], // jade
  ['#FBFFD1', '#C8EB54', '#76B83B', '#327340', '#122E26'], // lime
  ['#FFF3D6', '#FFB072', '#E8606A', '#6E3380', '#231A45'], // dusk
  ['#FFF6DC', '#EDD08F', '#5FA99B', '#2A6275', '#14283D'], // shore
]
