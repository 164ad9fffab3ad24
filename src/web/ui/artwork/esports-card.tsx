import { createElement, type ReactNode } from 'react'
import { coloursOf, drawCard } from '#rules/artwork/card.ts'
import type { Card } from '#rules/cards.ts'
import { Picture } from './picture.tsx'

const PATTERNS = import.meta.glob<string>('./*.svg', {
  base: '../../../../assets/card-patterns',
  eager: true,
  import: 'default',
  query: '?no-inline',
})

/** Sized by its container, so that it is the same card at any width. */
export function EsportsCard({ card }: { card: Card }) {
  const mask = `url("${PATTERNS[`./${card.theme.toLowerCase()}.svg`]}") top / 100% no-repeat`
  return (
    <figure aria-label={`Esports card of ${card.name}`} className="@container heading">
      {drawCard<ReactNode>(card, {
        size: (hundredths) => `${hundredths}cqw`,
        box: (style, ...children) => createElement('div', { style }, ...children),
        text: (style, text, lines) => (
          <p className="line-clamp-1 shrink-0" style={{ ...style, WebkitLineClamp: lines }}>
            {text}
          </p>
        ),
        picture: (style) => <Picture {...card.picture} style={style} />,
        pattern: (style) => <div style={{ ...style, background: coloursOf(card).accent, mask }} />,
      })}
    </figure>
  )
}
