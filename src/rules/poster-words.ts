import { type Band, bracketLines, type PosterRound } from './bracket-posters.ts'
import { forBoth } from './duels/duel.ts'
import { msg, type Words } from './messages.ts'
import type { Poster } from './posters.ts'
import type { Reader } from './reader.ts'

type Say = Reader['say']

function wordBand(band: Band<Words>, say: Say): Band {
  const wordRound = (round: PosterRound<Words>): PosterRound => ({
    ...round,
    name: say(round.name),
    pairs: round.pairs.map((pair) => forBoth((side) => ({ ...pair[side], name: say(pair[side].name) }))),
  })
  return { ...band, columns: band.columns.map(wordRound), below: band.below.map(wordRound) }
}

/** One page as it is drawn, in one language. */
export function wordPage({ rounds: _, hero, ...page }: Poster<Words>, say: Say): Poster {
  return {
    ...page,
    heading: say(page.heading),
    title: say(page.title),
    subtitle: say(page.subtitle),
    footer: say(page.footer),
    sponsorsLabel: page.sponsorsLabel && say(page.sponsorsLabel),
    labels: page.labels.map(say),
    rows: page.rows.map((row) => ({ ...row, name: say(row.name), note: row.note && say(row.note) })),
    hero: hero && { ...hero, facts: hero.facts.map(([label, value]) => [say(label), say(value)]) },
    bands: page.bands?.map((band) => wordBand(band, say)),
  }
}

/** A longer table has totals only, so that a full solo lobby fits one message. */
const MOST_IN_DETAIL = 25

/** For a chat, where columns do not line up: a row leads with its main figure, and the rest follow in brackets. */
export function posterLines({ labels, mainFigure, rows, hero, rounds }: Poster<Words>, say: Say): string[] {
  if (rounds) return bracketLines(rounds).map(say)
  if (hero) return [hero.name, ...hero.facts.map(([label, value]) => `${say(label)}: ${say(value)}`)]
  const figureLabels = labels.slice(1).map(say)
  return rows.map(({ lead, name, note, figures }) => {
    const labelled = figures.map((figure, index) => `${figureLabels[index]} ${figure}`)
    const [total] = labelled.splice(mainFigure ?? -1, 1)
    const parts = rows.length > MOST_IN_DETAIL ? [] : labelled.slice(1)
    let line = `${lead}. ${say(name)}`
    if (note) line += ` (${say(note)})`
    if (total) line += `: ${total}`
    if (parts.length > 0) line += ` (${parts.join(', ')})`
    return line
  })
}

/** As many of `lines` as fit in `most` characters, and then how many are left out. */
export function fitLines(lines: readonly string[], most: number, say: Say): string {
  const kept: string[] = []
  const rest = () => say(msg('… and {count} more', { count: lines.length - kept.length }))
  let length = 0
  for (const line of lines) {
    length += line.length + 1
    if (length + (kept.length + 1 < lines.length ? rest().length : 0) > most) return [...kept, rest()].join('\n')
    kept.push(line)
  }
  return kept.join('\n')
}

const MOST_IN_A_CHAT = 4000

export function posterText(poster: Poster<Words>, say: Say, link?: string): string {
  const head = [say(poster.title), `${say(poster.heading)} · ${say(poster.subtitle)}`].filter(Boolean).join('\n')
  return [head, fitLines(posterLines(poster, say), MOST_IN_A_CHAT, say), link].filter(Boolean).join('\n\n')
}
