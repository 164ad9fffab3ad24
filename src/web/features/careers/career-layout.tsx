import type { ReactNode } from 'react'
import type { Card as CardContent } from '#rules/cards.ts'
import { EsportsCard } from '#ui/artwork/esports-card.tsx'
import { ReportButton, type Reported } from '../moderation/report-button.tsx'
import { CardActions, type CardOwner } from '../profiles/card-actions.tsx'

interface LayoutProps {
  card: CardContent
  owner: CardOwner
  /** What the viewer can do about it. */
  action?: ReactNode
  /** Left out on the viewer's own page. */
  reported?: Omit<Reported, 'name'>
  children: ReactNode
}

/** A player's or a team's page: the card, and beside it the rest. */
export function CareerLayout({ card, owner, action, reported, children }: LayoutProps) {
  return (
    <div className="stack items-start gap-8 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-12">
      <div className="stack mx-auto w-full max-w-88 gap-3">
        <EsportsCard card={card} />
        <CardActions name={card.name} owner={owner} />
        {action}
      </div>
      <div className="stack gap-8">
        {children}
        {reported && <ReportButton {...reported} name={card.name} className="justify-self-end" />}
      </div>
    </div>
  )
}
