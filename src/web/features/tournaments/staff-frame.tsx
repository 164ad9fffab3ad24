import { Lock } from 'lucide-react'
import type { ComponentProps } from 'react'
import { useParams } from 'react-router'
import { useCall } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { LinkButton } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { TournamentFrame } from './tournament-frame.tsx'

type Props = Omit<ComponentProps<typeof TournamentFrame>, 'idOrSlug'> & { managersOnly?: boolean }

/** A page for the staff, about the tournament in the address. */
export function StaffFrame({ children, managersOnly, ...page }: Props) {
  const organizations = useCall('GET /organizations', {})
  return (
    <TournamentFrame idOrSlug={useParams().id ?? ''} parent="/organize" {...page}>
      {(tournament) => (
        <Loaded query={organizations}>
          {(own) => {
            const role = own.find(({ _id }) => _id === tournament.organizationId)?.role
            if (role && !(managersOnly && role === 'referee')) return children(tournament)
            return (
              <Empty icon={Lock} title={say(refusalMessage(role ? 'not_for_referees' : 'staff_only'))}>
                <LinkButton to={`/t/${tournament.slug}`}>{t('Open the public page')}</LinkButton>
              </Empty>
            )
          }}
        </Loaded>
      )}
    </TournamentFrame>
  )
}
