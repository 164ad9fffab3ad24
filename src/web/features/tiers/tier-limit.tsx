import { Layers } from 'lucide-react'
import { tiersPath } from '#rules/paths.ts'
import { anyOfTiers } from '#rules/tier-words.ts'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { Notice } from '#ui/states.tsx'
import { useLadders } from './ladders.ts'

interface Props {
  /** A tournament or a series. */
  of: { organizationId: string; game: string; tierIds: string[] }
  className?: string
}

export function TierLimit({ of: { organizationId, game, tierIds }, className }: Props) {
  const ladder = useLadders(organizationId).data?.find((ladder) => ladder.game === game)
  const allowed = ladder?.tiers.filter(({ _id }) => tierIds.includes(_id)) ?? []
  if (!ladder || !allowed[0]) return null
  const takesNewcomers = ladder.isBottomOpen && allowed.at(-1) === ladder.tiers.at(-1)
  return (
    <div className={className}>
      <Notice icon={Layers}>
        {takesNewcomers
          ? t('For teams in {tiers}, and any new team.', { tiers: anyOfTiers(allowed) })
          : t('Only teams in {tiers} can enter.', { tiers: anyOfTiers(allowed) })}{' '}
        <Link
          to={`${tiersPath(ladder._id)}?tier=${allowed[0]._id}`}
          className="whitespace-nowrap py-3.5 text-link underline underline-offset-4"
        >
          {t('See the tiers')}
        </Link>
      </Notice>
    </div>
  )
}
