import clsx from 'clsx'
import { type ReactNode, useEffect, useRef } from 'react'
import { CARD } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Countdown } from '#ui/time.tsx'

interface StepProps {
  title: string
  /** The viewer has to do something. */
  isOwn?: boolean
  clock?: { label: string; to: string }
  children?: ReactNode
}

const isTyping = () => document.activeElement instanceof HTMLInputElement && document.activeElement.value !== ''

/** Where the duel stands, and what comes next. */
export function Step({ title, isOwn, clock, children }: StepProps) {
  const card = useRef<HTMLElement>(null)
  const ownTitle = isOwn && title
  // On a phone the chat is far below, and a turn would run out unseen.
  useEffect(() => {
    if (ownTitle && !isTyping()) card.current?.scrollIntoView({ block: 'nearest' })
  }, [ownTitle])
  return (
    <section
      ref={card}
      aria-label={t('Now')}
      className={clsx(CARD, 'stack gap-3 p-4 lg:p-6', isOwn && 'border-accent!')}
    >
      <div className="flex items-start justify-between gap-4">
        <h2 aria-live="polite" className="heading min-w-0 text-2xl lg:text-3xl">
          {title}
        </h2>
        {clock && (
          <p className="heading shrink-0 text-right text-3xl">
            <span className="caption block text-muted">{clock.label}</span>
            <Countdown to={clock.to} />
          </p>
        )}
      </div>
      {children}
    </section>
  )
}

export function Hint({ children }: { children: ReactNode }) {
  return <p className="text-muted">{children}</p>
}
