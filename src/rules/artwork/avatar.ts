import { pick, type Random } from '../random.ts'
import { INK, PALETTES, PAPER, STEEL } from './palettes.ts'
import { mirrored, tile } from './svg.ts'

// Every part is the right half of a face.
const BACKDROPS = [
  'M0-29a29 29 0 0 1 0 58z', // disc
  'M0-36 36 0 0 36z', // diamond
  'M0 0l8-32h16zl32-20v14zl32 8v16z', // rays
  'M0 0l32-28v18L0 18zm0 26L32-2v12L0 38z', // chevrons
] as const

const SHOULDERS = 'M0 12h9l2 9 15 4 4 7H0z'

const SHELLS = [
  'M0-21q18 0 18 19v11L8 21H0z', // dome
  'M0-20h10l8 9v21l-9 11H0z', // block
  'M0-23l17 10 2 16-7 12L0 24z', // knight
  'M0-21q16 0 17 14l5 20-13 8H0z', // flared
] as const

const CRESTS = [
  'M12-16q10-3 9-13 9 13-4 22z', // horns
  'M6-19l13-9-1 19z', // ears
  'M0-30l4 3 1 10H0z', // fin
  'M16-8h5l3 3V7l-3 3h-5zm4 0v-17h2v18z', // headset
  'M15-10l14-11-3 11-4 3h5L17 4z', // wings
  'M0-30l5 8 8-5v13H0z', // crown
] as const

const MARKINGS = [
  'M0-20h3v10H0z', // stripe
  'M0-14l9-4v3l-9 5z', // chevron
  'M0-19l4 5-4 4z', // gem
  'M3-18h3v8H3z', // twin stripes
] as const

type Visor = { frame: string; lens: string }

const VISORS = [
  { frame: 'M0-7h16V3L6 6 0 4z', lens: 'M0-4h13v5L6 3 0 1z' }, // band
  { frame: 'M0-4l16-6V1L5 6H0z', lens: 'M3-1l10-4v4L5 3z' }, // glare
  { frame: 'M0-4h2a7.5 7.5 0 1 1 0 6H0z', lens: 'M9-5.5a4.5 4.5 0 0 0 0 9 4.5 4.5 0 0 0 0-9z' }, // goggles
  { frame: 'M0-3l17-7v8L0 8z', lens: 'M0 0l14-6v3L0 5z' }, // vee
  { frame: 'M0-8h12l4 4v8l-6 4H0z', lens: 'M0-4a4 4 0 0 1 0 8zm7 3h6v2H7z' }, // cyclops
  { frame: 'M0-8h13l3 3v8l-3 3H0z', lens: 'M4-4h7v6H4z' }, // robot
] as const

const JAWS = [
  'M0 10h1v8H0zm3 0h2v7H3zm4-1h2v6H7z', // grille
  'M0 8h3l5 6-3 6H0z', // respirator
  'M0 11l11-3-4 9-2-4-2 4H0z', // fangs
  'M0 12l8-3v3l-8 3zm0 5 6-2v2l-6 3z', // vents
  'M0 7h2v13H0zm7 4 7-4v3l-7 6z', // cheek guards
] as const

export function drawAvatar(random: Random): string {
  const [pale, bright, mid, deep, dark] = pick(random, PALETTES)
  const [, glass] = pick(random, PALETTES)
  const { ground, backdrop, lit, shaded, trim } = pick(random, [
    { ground: deep, backdrop: mid, lit: PAPER, shaded: STEEL, trim: dark },
    { ground: dark, backdrop: deep, lit: bright, shaded: mid, trim: pale },
    { ground: mid, backdrop: bright, lit: '#566180', shaded: '#3A435C', trim: pale },
  ])
  const visor = pick<Visor>(random, VISORS)
  return tile(ground, [
    mirrored(pick(random, BACKDROPS), backdrop),
    mirrored(SHOULDERS, '#343D55', '#262D40'),
    mirrored(pick(random, CRESTS), lit === bright ? pale : INK),
    mirrored(pick(random, SHELLS), lit, shaded),
    mirrored(pick(random, MARKINGS), trim),
    mirrored(visor.frame + pick(random, JAWS), INK),
    mirrored(visor.lens, glass),
  ])
}
