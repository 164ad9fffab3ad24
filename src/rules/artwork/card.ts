import type { Card, CardMode, CardTheme } from '../cards.ts'
import { hasSeparateLetters } from './separate-letters.ts'

/** Ground and accent. The accent also sets small text, so it has 4.5:1 on its ground. */
const COLOURS: Record<CardTheme, Record<CardMode, [ground: string, accent: string]>> = {
  BLUE: { dark: ['#0A1733', '#5AA9FF'], light: ['#E8F1FF', '#1453B8'] },
  Reyna: { dark: ['#1E0C2E', '#D98BFF'], light: ['#F7ECFF', '#7B22B0'] },
  KATANA: { dark: ['#1C0B0E', '#FF6257'], light: ['#FFF2E8', '#B81F1F'] },
  FROSEN: { dark: ['#071F27', '#7FE7F5'], light: ['#E9FBFD', '#086678'] },
  FAMILY: { dark: ['#211405', '#FFB23D'], light: ['#FFF6DF', '#944A00'] },
  WHITE: { dark: ['#17191E', '#E6E9F0'], light: ['#FFFFFF', '#3A4152'] },
}

/** Lengths are in hundredths of the card's width. */
export const CARD_HEIGHT = 140
export const PATTERN_HEIGHT = 80

export function coloursOf({ theme, mode }: Pick<Card, 'theme' | 'mode'>) {
  const [ground, accent] = COLOURS[theme][mode]
  return { ground, accent, ink: mode === 'dark' ? '#F2F4F8' : '#0B0D12' }
}

type Style = Record<string, string | number>

/** What the card is drawn with. The page and the PNG each bring their own, so that both show the same card. */
export interface Pen<Shape> {
  size(hundredths: number): string
  box(style: Style, ...children: Shape[]): Shape
  /** Cut with an ellipsis past `lines`. */
  text(style: Style, text: string, lines: number): Shape
  picture(style: Style): Shape
  pattern(style: Style): Shape
}

const EDGE = 0.6
const FACT_ROW = 12.5
const SMALL_FACT_ROW = 8.6
/** How far down the picture can move, with the pattern still reaching the top. */
const MOST_DROP = 22
/** The least text is 12 px on a card of 288 px, and on a small card of 172 px. */
const LEAST_TEXT = { full: 4.2, small: 7 }

/** The largest size at which the name fits on one line, by a rough width of its letters. At the least it takes two. */
function sizeOfName(name: string, least: number): { size: number; lines: number } {
  const widthOf = (letter: string) => (/[MWmw]|\P{ASCII}/u.test(letter) ? 0.9 : 0.58)
  const fitting = 86 / [...name].reduce((sum, letter) => sum + widthOf(letter), 0)
  return fitting < least ? { size: least, lines: 2 } : { size: Math.min(fitting, 12), lines: 1 }
}

/** Only what both a browser and satori lay out alike: flex boxes, and absolute places. */
function layoutWith<Shape>({ box, size }: Pen<Shape>) {
  const row = (style: Style, ...children: Shape[]) => box({ display: 'flex', ...style }, ...children)
  const column = (style: Style, ...children: Shape[]) => row({ flexDirection: 'column', ...style }, ...children)
  const at = (left: number, top: number, width: number, height: number) => ({
    position: 'absolute',
    left: size(left),
    top: size(top),
    width: size(width),
    height: size(height),
  })
  return { row, column, at }
}

/** The edge, the pattern and the picture, around `content`. `drop` gives the pattern room that the content leaves. */
function drawFrame<Shape>(card: Card, pen: Pen<Shape>, drop: number, content: Shape[]): Shape {
  const { size } = pen
  const { row, at } = layoutWith(pen)
  const { ground, accent, ink } = coloursOf(card)
  const corners = (inset: number) => [3, 3, 11, 3].map((radius) => size(radius - inset)).join(' ')
  const round = size(card.picture.kind === 'avatar' ? 20 : 4)
  const face = row(
    {
      ...at(EDGE, EDGE, 100 - 2 * EDGE, CARD_HEIGHT - 2 * EDGE),
      overflow: 'hidden',
      background: ground,
      borderRadius: corners(EDGE),
    },
    pen.pattern(at(0, drop - MOST_DROP, 100, PATTERN_HEIGHT)),
  )
  return row(
    {
      position: 'relative',
      width: size(100),
      height: size(CARD_HEIGHT),
      borderRadius: corners(0),
      background: accent,
      color: ink,
      lineHeight: 1.2,
    },
    face,
    row({ ...at(4.5, drop + 37.5, 34, 34), background: ground, borderRadius: round }),
    pen.picture({ ...at(6, drop + 39, 31, 31), borderRadius: round, objectFit: 'cover' }),
    ...content,
  )
}

export function drawCard<Shape>(card: Card, pen: Pen<Shape>): Shape {
  const { size, text } = pen
  const { row, column, at } = layoutWith(pen)
  const { accent } = coloursOf(card)
  const fontSize = size(LEAST_TEXT.full)
  const caption = (words: string) => {
    const letterSpacing = size(hasSeparateLetters(words) ? 0.15 : 0)
    return text({ fontSize, letterSpacing, color: accent, textTransform: 'uppercase' }, words, 1)
  }
  const name = sizeOfName(card.name, 5.5)
  const drop = [MOST_DROP, FACT_ROW, 0][Math.ceil(card.facts.length / 2)] ?? 0
  return drawFrame(card, pen, drop, [
    row(
      { ...at(40, drop + 59.3, 54, 14), justifyContent: 'flex-end', gap: size(3.5) },
      ...card.earned.map(([label, value]) =>
        column({ alignItems: 'center' }, text({ fontSize: size(7) }, value, 1), caption(label)),
      ),
    ),
    column(
      { ...at(6, drop + 72.5, 88, 31), justifyContent: 'center' },
      text({ fontSize: size(name.size) }, card.name, name.lines),
      caption(card.caption),
      text({ fontSize, marginTop: size(0.8) }, card.tagline, 2),
    ),
    ...card.facts.map(([label, value], index) =>
      column(
        {
          ...at(6 + (index % 2) * 45, drop + 105 + Math.floor(index / 2) * FACT_ROW, 43, 11.3),
          paddingLeft: size(2.5),
          borderLeft: `${size(EDGE)} solid ${accent}`,
        },
        caption(label),
        text({ fontSize: size(5.2) }, value, 1),
      ),
    ),
    row(
      { ...at(6, 131, 86, 6), justifyContent: 'space-between', alignItems: 'center' },
      text({ fontSize, letterSpacing: size(0.8) }, 'ASSEMBLE', 1),
      text({ fontSize, color: accent }, card.footnote, 1),
    ),
  ])
}

/** For where the card has less than a phone's width: the name, the tagline and the facts, in larger type. */
export function drawSmallCard<Shape>(card: Card, pen: Pen<Shape>): Shape {
  const { size, text } = pen
  const { row, column, at } = layoutWith(pen)
  const { accent } = coloursOf(card)
  const fontSize = size(LEAST_TEXT.small)
  const name = sizeOfName(card.name, LEAST_TEXT.small)
  const drop = Math.min(MOST_DROP, 26 - card.facts.length * SMALL_FACT_ROW)
  return drawFrame(card, pen, drop, [
    column(
      { ...at(6, drop + 73, 88, 34), justifyContent: 'center' },
      text({ fontSize: size(name.size) }, card.name, name.lines),
      text({ fontSize }, card.tagline, 2),
    ),
    ...card.facts.map(([label, value], index) =>
      row(
        { ...at(6, drop + 108 + index * SMALL_FACT_ROW, 88, SMALL_FACT_ROW), justifyContent: 'space-between' },
        text({ fontSize, color: accent }, label, 1),
        text({ fontSize }, value, 1),
      ),
    ),
  ])
}
