import { Swords } from 'lucide-react'
import { isDecided, isOpen } from '#rules/duels/duel.ts'
import { duelPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { rich, t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'
import type { ListedDuel } from './duel.ts'

/** An entrant's next duel, while there is one. */
export function OwnDuel({ duel, entryId }: { duel: ListedDuel; entryId: string }) {
  if (isDecided(duel)) return null
  const { name, from } = duel.sides[duel.entryIds[0] === entryId ? 1 : 0]
  return (
    <section aria-label={t('Your next duel')} className={`${CARD} flex items-center gap-3 border-accent! p-3 lg:px-5`}>
      <div className="min-w-0 flex-1">
        <p className="caption text-accent">{t('Your next duel')}</p>
        <p className="heading line-clamp-2 py-0.5 text-xl lg:text-2xl">
          {rich('vs {opponent}', { opponent: <bdi>{name ?? from ?? t('To be decided')}</bdi> })}
        </p>
        <p className="text-muted text-sm">
          {duel.name}
          {duel.startsAt && (
            <>
              {' · '}
              <Time at={duel.startsAt} />
            </>
          )}
        </p>
      </div>
      <LinkButton variant={isOpen(duel) ? 'primary' : 'secondary'} icon={Swords} to={duelPath(duel._id)}>
        {t('Open##verb')}
      </LinkButton>
    </section>
  )
}
