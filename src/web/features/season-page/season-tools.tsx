import { Pencil } from 'lucide-react'
import { manageSeasonPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { InviteBest } from '../seasons/invite-best.tsx'
import type { Season } from '../seasons/season.ts'

export default function SeasonTools({ season }: { season: Season }) {
  return (
    <div className="flex flex-wrap gap-2 max-sm:*:grow">
      <LinkButton icon={Pencil} to={manageSeasonPath(season._id)}>
        {t('Manage')}
      </LinkButton>
      <InviteBest season={season} />
    </div>
  )
}
