import { FONT_FAMILY } from '#platform/drawing.ts'
import { printable } from '#platform/printable.ts'
import { hasSeparateLetters } from '#rules/artwork/separate-letters.ts'
import { frameOf, type Poster, type PosterRow } from '#rules/posters.ts'
import { bracket } from './bracket-layout.ts'
import {
  type Area,
  box,
  caption,
  fontSizeToFit,
  legible,
  type Node,
  picture,
  type Setting,
  stack,
  text,
} from './layout-parts.ts'
import { heightOfSponsors, sponsorStrip } from './sponsors-layout.ts'

/** A story keeps clear of what the apps draw over its top and bottom. */
const MARGINS = { square: [48, 44, 34], story: [150, 44, 130], wide: [52, 72, 38] } as const
const HEAD = 160
const FOOT = 44
const LABELS = 40
const GAP = 32

export function layOut(poster: Poster, setting: Setting): Node {
  const { size, palette } = setting
  const { width, height } = frameOf(poster, setting.size)
  const [top, side, bottom] = MARGINS[size]
  const head = size === 'story' ? HEAD + 50 : HEAD
  const { sponsors = [] } = poster
  const foot = heightOfSponsors(sponsors.length, size) + FOOT
  const area = { width: width - 2 * side, height: height - top - bottom - head - foot }
  return stack(
    { width, height, boxSizing: 'border-box', padding: `${top}px ${side}px ${bottom}px`, fontFamily: FONT_FAMILY },
    header(poster, setting, area.width, head),
    box({ ...area, gap: GAP, justifyContent: 'center' }, ...content(poster, setting, area)),
    sponsors.length > 0 && sponsorStrip(poster, setting, area.width),
    box(
      { width: area.width, height: FOOT, alignItems: 'flex-end', justifyContent: 'space-between', gap: GAP },
      text(
        { ...caption(fontSizeToFit(poster.host.name, area.width * 0.22, 15, 24), palette.title), maxWidth: '31%' },
        poster.host.name.toUpperCase(),
      ),
      text(
        { fontSize: fontSizeToFit(poster.footer, area.width * 0.7, 15, 24), color: palette.quiet, maxWidth: '66%' },
        poster.footer,
      ),
    ),
  )
}

function header(
  { heading, title, subtitle, host }: Poster,
  { palette, sourceOf, design }: Setting,
  width: number,
  height: number,
): Node {
  const logo = host.emblem ? 132 : 0
  const named = printable(title) ? title : heading
  // Marks above and below a letter would touch the lines around it.
  const lineHeight = hasSeparateLetters(printable(named)) ? 1.05 : 1.25
  return box(
    { width, height, gap: 26, flexDirection: design === 'paper' ? 'row-reverse' : 'row' },
    host.emblem && picture(sourceOf(host.emblem), logo),
    stack(
      { flex: 1, height: 132, justifyContent: 'center' },
      named !== heading && text(caption(30, palette.heading), heading.toUpperCase()),
      text(
        { fontSize: fontSizeToFit(named, width - logo - 26, 34, 68), lineHeight, color: palette.title },
        named,
        printable(named).length > 48 ? 2 : 1,
      ),
      text({ fontSize: 27, color: palette.quiet }, subtitle),
    ),
  )
}

function content(poster: Poster, setting: Setting, area: Area): Node[] {
  if (poster.bands) return [bracket(poster.bands, setting, area)]
  return poster.hero ? [hero(poster.hero, setting, area)] : columns(poster, setting, area)
}

function columns(poster: Poster, setting: Setting, area: Area): Node[] {
  const { rows, labels } = poster
  const count = rows.length > 8 ? frameOf(poster, setting.size).columns : 1
  const rowsPerColumn = Math.ceil(rows.length / count)
  const pitch = Math.min(Math.floor((area.height - LABELS) / rowsPerColumn), setting.size === 'story' ? 132 : 104)
  const width = (area.width - (count - 1) * GAP) / count
  const crowded = count > 1 && labels.length > 2
  const narrowFontSize = crowded ? 32 : 38
  const fontSize = Math.min(pitch * 0.66, width > 1100 ? 52 : narrowFontSize)
  const longest = (texts: string[]) => Math.max(...texts.map(({ length }) => length))
  const widths = labels
    .slice(1)
    .map((label, index) =>
      Math.max(
        label.length * 12 + 28,
        (longest(rows.map(({ figures }) => String(figures[index]))) * 0.56 + 0.6) * fontSize,
        width / 16,
      ),
    )
  const grid = {
    pitch,
    fontSize,
    widths,
    mainFigure: poster.mainFigure ?? widths.length - 1,
    lead: (Math.max(2, longest(rows.map(({ lead }) => lead))) * 0.56 + 0.7) * fontSize,
    width,
  }
  const label = caption(20, setting.palette.quiet)
  const top = box(
    { height: LABELS, alignItems: 'center', paddingLeft: grid.lead + 12, paddingRight: 16 },
    text({ ...label, flex: 1 }, labels[0]?.toUpperCase() ?? ''),
    ...widths.map((width, index) =>
      box({ ...label, width, justifyContent: 'flex-end' }, text({}, labels[index + 1]?.toUpperCase() ?? '')),
    ),
  )
  return Array.from({ length: count }, (_, column) =>
    stack(
      { width },
      top,
      ...rows.slice(column * rowsPerColumn, (column + 1) * rowsPerColumn).map((row) => line(row, setting, grid)),
    ),
  )
}

function line(
  { lead, name, note, emblem, figures, mark }: PosterRow,
  { palette, design, sourceOf }: Setting,
  {
    pitch,
    fontSize,
    widths,
    ...grid
  }: Record<'pitch' | 'fontSize' | 'lead' | 'width' | 'mainFigure', number> & { widths: number[] },
): Node {
  const gap = design === 'paper' ? 2 : Math.round(pitch / 11)
  const on = (colour: string) => (mark === 'first' ? palette.onLead : colour)
  const side = Math.round(Math.min(64, fontSize * 1.5, (pitch - gap) * 0.8))
  const forName = grid.width - grid.lead - side - 52 - widths.reduce((sum, width) => sum + width, 0)
  const shown = legible(name)
  // In a full table, a name and its note are taller than the row.
  const nameSize = note ? Math.min(fontSize, (pitch - gap) * 0.53) : fontSize
  return box(
    {
      height: pitch - gap,
      marginBottom: gap,
      paddingRight: 16,
      alignItems: 'center',
      fontSize,
      backgroundColor: mark === 'first' ? palette.lead : palette.row,
      borderRadius: { arena: 4, paper: 0, blaze: pitch / 4 }[design],
      ...(mark === 'cut' && { borderBottom: '4px solid #3DDC97' }),
    },
    box({ width: grid.lead, marginRight: 12, justifyContent: 'center', color: on(palette.total) }, text({}, lead)),
    emblem && picture(sourceOf(emblem), side),
    stack(
      { flex: 1, marginLeft: emblem ? 12 : 0 },
      text(
        {
          fontSize: fontSizeToFit(shown, forName, nameSize * 0.66, nameSize),
          lineHeight: 1.1,
          color: on(mark === 'vacant' ? palette.figure : palette.text),
        },
        shown,
      ),
      note && text({ fontSize: nameSize * 0.58, lineHeight: 1, color: on(palette.figure) }, note),
    ),
    ...figures.map((figure, index) =>
      box(
        {
          width: widths[index],
          justifyContent: 'flex-end',
          color: on(index === grid.mainFigure ? palette.total : palette.figure),
        },
        text({}, String(figure)),
      ),
    ),
  )
}

/** At the size that suits as many Latin letters, a name in these would wrap and push the rest off the image. */
const BROAD_LETTERS = /[\p{Script=Tamil}\p{Script=Malayalam}]/u

/** In a square: a name of two lines, the facts, and the gaps around them. */
const UNDER_EMBLEM = 460

function hero(
  { name, emblem, facts }: NonNullable<Poster['hero']>,
  { palette, size, sourceOf }: Setting,
  area: Area,
): Node {
  const wide = size === 'wide'
  const side = { square: Math.min(320, area.height - UNDER_EMBLEM), story: 560, wide: 440 }[size]
  const forName = wide && emblem ? area.width - side - 64 : area.width
  const shown = legible(name)
  return stack(
    { ...area, justifyContent: 'center', gap: size === 'story' ? 90 : 40 },
    box(
      { flexDirection: wide ? 'row' : 'column', alignItems: 'center', justifyContent: 'center', gap: wide ? 64 : 28 },
      emblem && picture(sourceOf(emblem), side),
      text(
        {
          fontSize: fontSizeToFit(
            shown,
            BROAD_LETTERS.test(shown) ? forName * 0.6 : forName,
            wide ? 100 : 72,
            wide ? 190 : 140,
          ),
          maxWidth: forName,
          lineHeight: 1.1,
          color: palette.title,
          textAlign: wide ? 'left' : 'center',
        },
        shown,
        emblem || wide ? 2 : 3,
      ),
    ),
    box(
      { gap: 12 },
      ...facts.map(([label, value], index) =>
        stack(
          {
            flex: 1,
            alignItems: 'center',
            padding: '22px 12px',
            borderRadius: 10,
            backgroundColor: index === 0 ? palette.lead : palette.row,
          },
          text(caption(wide ? 32 : 25, index === 0 ? palette.onLead : palette.figure), label.toUpperCase()),
          box(
            { height: 96, alignItems: 'center' },
            text(
              {
                fontSize: fontSizeToFit(value, area.width / facts.length - 40, 22, 84),
                color: index === 0 ? palette.onLead : palette.text,
              },
              value,
            ),
          ),
        ),
      ),
    ),
  )
}
