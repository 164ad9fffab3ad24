import clsx from 'clsx'
import { createElement, type ReactNode } from 'react'
import { coloursOf, drawCard, drawSmallCard, type Pen } from '#rules/artwork/card.ts'
import type { Card } from '#rules/cards.ts'
import { t } from '../language.tsx'
import { Picture } from './picture.tsx'

const PATTERNS = import.meta.glob<string>('./*.svg', {
  base: '../../../../assets/card-patterns',
  eager: true,
  import: 'default',
  query: '?no-inline',
})

function penFor(card: Card): Pen<ReactNode> {
  const mask = `url("${PATTERNS[`./${card.theme.toLowerCase()}.svg`]}") top / 100% no-repeat`
  return {
    size: (hundredths) => `${hundredths}cqw`,
    box: (style, ...children) => createElement('div', { style }, ...children),
    text: (style, text, lines) => (
      <p className="line-clamp-1 shrink-0" style={{ ...style, WebkitLineClamp: lines }}>
        {text}
      </p>
    ),
    picture: (style) => <Picture {...card.picture} style={style} />,
    pattern: (style) => <div style={{ ...style, background: coloursOf(card).accent, mask }} />,
  }
}

/** Sized by its container, which must be at least 11rem wide. Under 18rem it is the small card. */
export function EsportsCard({ card, className }: { card: Card; className?: string }) {
  const pen = penFor(card)
  return (
    <figure
      aria-label={t('Esports card of {name}', { name: card.name })}
      className={clsx('@container heading', className)}
    >
      <div className="@max-2xs:hidden">{drawCard(card, pen)}</div>
      <div className="@2xs:hidden">{drawSmallCard(card, pen)}</div>
    </figure>
  )
}
