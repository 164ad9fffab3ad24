import { pick, type Random } from '../random.ts'
import { INK, PALETTES, PAPER, STEEL } from './palettes.ts'
import { mirrored, path, tile, transformed } from './svg.ts'

// Frames, ornaments and all emblems but the bolt are right halves.
const FRAMES = [
  'M0-27l22 6V4Q20 20 0 29z', // shield
  'M0-28l24 14v28L0 28z', // hexagon
  'M0-30 28 0 0 30z', // diamond
  'M0-25a25 25 0 0 1 0 50z', // roundel
  'M0-23h17l7 7-4 30L0 28z', // badge
  'M0-24h21v40L0 29z', // pennant
] as const

const ORNAMENTS = [
  '',
  'M10-16l21-8-3 12-5 3h7l-3 10-5 2h6L16 18z', // wings
  'M8-14l13-13 7-1-1 7L14-8zM14 9l14 14-5 5L9 14z', // crossed blades
  'M0 0l26-26-6 18 12 8-12 8 6 18z', // spikes
  'M0 14h30l-4 5 4 6H0z', // ribbon
] as const

const EMBLEMS = [
  'M0-12l4 3-1 5 15-9-3 9-6 3h5L9 5 4 6l2 7-6 4z', // eagle
  'M0-15l6 12 10-7-4 17H0zm0 25h12v4H0z', // crown
  'M0-17l5 11 12 1-9 8 3 12L0 9z', // star
  'M0-8h5l8-8 1 13 2 5-9 6-3 8H0v-4l3-3H0zm3 7v4l6-2 2-5z', // wolf
  'M0-14q14 0 14 13v5l-6 4v7H5v-5H3v5H0V7h2L0 3zm3 12v4h5l3-7z', // skull
  'M0-18l4 6V5h6l2 4H2v5l2 2-4 2zM7-4l9-7-2 9-7 4z', // sword
  'M0-17h2v5q9 1 10 10h5v4h-5Q11 11 2 12v5H0V8A8 8 0 0 0 0-8zM0-4a4 4 0 0 1 0 8z', // crosshair
  'M0-16l14 12v7L0-8zM0-3l12 10v7L0 5z', // chevrons
  'M0-6h6q7-2 5-10 10 10-2 17L6 12l-6 4zm2 6v4l4-2 1-4z', // bull
  'M0-15q13 1 13 14v10l-9 7V3l6-2v-5L2-1v7H0z', // helmet
  'M0-12h8l6 8H0zM0-2h14L0 16z', // gem
] as const

const BOLT = 'M-2-16H9L3-4h9L-6 18l4-15h-9z'

export function drawLogo(random: Random): string {
  const [pale, bright, mid, deep, dark] = pick(random, PALETTES)
  const { ground, ornament, rim, field, lit, shaded } = pick(random, [
    { ground: dark, ornament: mid, rim: bright, field: INK, lit: PAPER, shaded: STEEL },
    { ground: deep, ornament: bright, rim: pale, field: INK, lit: bright, shaded: mid },
    { ground: mid, ornament: dark, rim: INK, field: pale, lit: deep, shaded: dark },
    { ground: bright, ornament: deep, rim: INK, field: deep, lit: PAPER, shaded: pale },
  ])
  const frame = pick(random, FRAMES)
  const emblem = pick(random, [BOLT, ...EMBLEMS])
  return tile(ground, [
    mirrored(pick(random, ORNAMENTS), ornament),
    mirrored(frame, rim),
    transformed('scale(.87)', mirrored(frame, field)),
    transformed('scale(.94)', emblem === BOLT ? path(BOLT, lit) : mirrored(emblem, lit, shaded)),
  ])
}
