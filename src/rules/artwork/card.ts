import type { Card, CardMode, CardTheme } from '../cards.ts'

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
export const PATTERN_RATIO = 1.4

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

/** Only what both a browser and satori lay out alike: flex boxes, and absolute places. */
export function drawCard<Shape>(card: Card, pen: Pen<Shape>): Shape {
  const { size, text } = pen
  const { ground, accent, ink } = coloursOf(card)
  const row = (style: Style, ...children: Shape[]) => pen.box({ display: 'flex', ...style }, ...children)
  const column = (style: Style, ...children: Shape[]) => row({ flexDirection: 'column', ...style }, ...children)
  const at = (left: number, top: number, width: number, height: number) => ({
    position: 'absolute',
    ...{ left: size(left), top: size(top), width: size(width), height: size(height) },
  })
  const small = { fontSize: size(3.6), letterSpacing: size(0.25), color: accent, textTransform: 'uppercase' }
  const round = size(card.picture.kind === 'avatar' ? 20 : 4)
  const nameLength = [...card.name].length
  const nameSize = nameLength <= 10 ? 13 : nameLength <= 16 ? 9.5 : 6
  const corners = `${size(3)} ${size(3)} ${size(11)} ${size(3)}`

  return row(
    {
      ...{ position: 'relative', width: size(100), height: size(CARD_HEIGHT), overflow: 'hidden' },
      ...{ background: ground, color: ink, borderRadius: corners, lineHeight: 1.2 },
    },
    pen.pattern(at(0, -22, 100, 100 * PATTERN_RATIO)),
    row({ ...at(4.5, 37.5, 34, 34), background: ground, borderRadius: round }),
    pen.picture({ ...at(6, 39, 31, 31), borderRadius: round, objectFit: 'cover' }),
    row(
      { ...at(42, 60, 52, 12), justifyContent: 'flex-end', gap: size(5) },
      ...card.earned.map(([label, value]) =>
        column(
          { alignItems: 'flex-end' },
          text({ fontSize: size(7) }, value, 1),
          text({ ...small, fontSize: size(3) }, label, 1),
        ),
      ),
    ),
    column(
      { ...at(6, 73, 88, 29), justifyContent: 'center' },
      text({ fontSize: size(nameSize) }, card.name, nameSize > 6 ? 1 : 2),
      text({ ...small, fontSize: size(4.2) }, card.caption, 1),
      text({ fontSize: size(card.tagline.length > 44 ? 3.4 : 4.4), marginTop: size(0.8) }, card.tagline, 2),
    ),
    ...card.facts.map(([label, value], index) =>
      column(
        {
          ...at(6 + (index % 2) * 45, 104.5 + Math.floor(index / 2) * 12.5, 43, 10.5),
          ...{ paddingLeft: size(2.5), borderLeft: `${size(0.6)} solid ${accent}` },
        },
        text(small, label, 1),
        text({ fontSize: size(5.2) }, value, 1),
      ),
    ),
    row(
      { ...at(6, 130.5, 86, 6), justifyContent: 'space-between', alignItems: 'center' },
      text({ fontSize: size(4.2), letterSpacing: size(0.8) }, 'ASSEMBLE', 1),
      text({ ...small, fontSize: size(3) }, card.footnote, 1),
    ),
    row({ ...at(0, 0, 100, CARD_HEIGHT), border: `${size(0.6)} solid ${accent}`, borderRadius: corners }),
  )
}
