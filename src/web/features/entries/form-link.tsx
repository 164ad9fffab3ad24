import { entryFormPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { entryLabel, type ListedTournament } from '../tournaments/tournament.ts'

/** Leads to the form for a typed line-up, which can be filled in before registration opens. */
export function FormLink({ tournament }: { tournament: ListedTournament }) {
  const open = tournament.status === 'registration'
  return (
    <LinkButton variant={open ? 'primary' : 'secondary'} to={entryFormPath(tournament.slug)}>
      {open ? entryLabel(tournament) : t('Fill in the form now')}
    </LinkButton>
  )
}
