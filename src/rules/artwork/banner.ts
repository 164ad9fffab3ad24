import { pick, type Random } from '../random.ts'
import { PALETTES } from './palettes.ts'
import { circle, mirrored, path, svg, transformed } from './svg.ts'

// Every crop from 2:1 to 5:1 keeps x 200-1000 and y 80-320, so the subjects stay in there.
const GROUND = 304

const PINE = 'M0-80l12 28H7l13 25h-8L27 0h-54l15-27h-8l13-25h-5z'

// Right halves. Landmarks stand on y = 0.
const PLANE = 'M0-48q7 2 7 18v13l9 1v-9h5v10l10 1v-9h5v10l26 3v8L7 1 4 32l19 7v6H0z'
const PARACHUTE = 'M0-26Q28-25 30 0L3 38l3 24H3L0 52V35L25 2 9 0 2 33H0L6 0H0z'
const LANDMARKS = [
  'M0-150l38 20H24v18h7v20h-9L38 0h-8l-7-40L0-58v-6l21 16-7-44H0v-20h19v-18H0zM0-30l32 24v6L0-24z', // watchtower
  'M0-120h6v10h8v-10h12v54h12v8h10v-8h10v-24h10v8h8v-8h10l6 90H14v-26Q14-40 0-44z', // fort
  'M0-160q56 2 60 44L24-48h10V0H0v-48h21l33-66-30-4-16 66H5l14-66H0z', // supply drop
  'M0-128h38v10h22v30L30-66v-10l22-16v-18H38v14L30-66 8-48v18l18 10v20H0z', // trophy
  'M0-156l20 16h-6v20h10v8h-9l9 82h30l12 30H0v-120h9v-18H0z', // lighthouse
] as const

function between(random: Random, low: number, high: number): number {
  return Math.round(low + random() * (high - low))
}

function placed(x: number, y: number, scale: number, turn: number, content: string): string {
  return transformed(`translate(${x} ${y})scale(${scale})rotate(${turn})`, content)
}

function mountains(random: Random, foot: number, height: number, lit: string, shaded: string): string {
  let outline = `M0 400V${foot}`
  let shadows = ''
  for (let x = between(random, -120, 0); x < 1200; ) {
    const half = between(random, 80, 150)
    const peak = `${x + half} ${foot - between(random, height / 3, height)}`
    outline += `L${x} ${foot} ${peak}`
    x += half * 2
    shadows += `M${peak} ${x} ${foot}l-${half - 30} 50z`
  }
  return path(`${outline}L1500 ${foot}V400z`, lit) + path(shadows, shaded)
}

export function drawBanner(random: Random): string {
  const [pale, bright, mid, deep, dark] = pick(random, PALETTES)
  const { sky, outer, inner } = pick(random, [
    { sky: mid, outer: `${bright}80`, inner: bright },
    { sky: dark, outer: `${deep}99`, inner: mid },
  ])
  const side = pick(random, [-1, 1])
  const sunX = 600 + side * between(random, 60, 240)
  const skyX = sunX - side * between(random, 290, 360)
  const flyer = sky === dark ? pale : dark
  const parachute = mirrored(PARACHUTE, flyer)
  const pine = path(PINE, dark)
  const contrails = path('M16 0h4l4 900H12zM-16 0h-4l-4 900h12z', bright)
  const zone = `r="${between(random, 240, 300)}" fill="${pale}22" stroke="${pale}" stroke-width="5"`
  const event = pick(random, [
    placed(skyX, 150, 1.1, side * 76, contrails + mirrored(PLANE, flyer)),
    placed(skyX, 130, 1.3, 8, parachute) + placed(skyX - side * 110, 112, 0.7, -8, parachute),
    `<circle cx="${sunX}" cy="${GROUND + 40}" ${zone}/>${placed(skyX, 124, 1, 8, parachute)}`,
  ])
  const edge = between(random, 290, 330)
  const pines = [90, 170, 1040, 1120].map((x) =>
    placed(x + between(random, -30, 30), 330, between(random, 10, 18) / 10, 0, pine),
  )
  return svg('0 0 1200 400', [
    path('M0 0h1200v400H0z', sky),
    circle(sunX, 200, 430, outer),
    circle(sunX, 200, 290, outer),
    circle(sunX, 200, 180, inner),
    circle(sunX, 200, between(random, 95, 115), pale),
    event,
    mountains(random, 280, between(random, 55, 95), deep, `${dark}55`),
    path(`M0 400V${edge}L${sunX - 130} ${GROUND - 6}h260L1200 ${620 - edge}V400z`, dark),
    placed(sunX, GROUND, 1.25, 0, mirrored(pick(random, LANDMARKS), dark)),
    ...pines,
  ])
}
