import { Lock } from 'lucide-react'
import type { ComponentProps } from 'react'
import { useParams } from 'react-router'
import { useCall } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { LinkButton } from '#ui/button.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { TournamentFrame } from '../tournaments/tournament.tsx'

/** A page of the console, about the tournament in the address. */
export function StaffFrame({ children, ...page }: Omit<ComponentProps<typeof TournamentFrame>, 'idOrSlug'>) {
  const organizations = useCall('GET /organizations', {})
  return (
    <TournamentFrame idOrSlug={useParams().id ?? ''} parent="/organize" {...page}>
      {(tournament) => (
        <Loaded query={organizations}>
          {(own) =>
            own.some(({ _id }) => _id === tournament.organizationId) ? (
              children(tournament)
            ) : (
              <Empty icon={Lock} title={refusalMessage('staff_only')}>
                <LinkButton to={`/t/${tournament.slug}`}>Open the public page</LinkButton>
              </Empty>
            )
          }
        </Loaded>
      )}
    </TournamentFrame>
  )
}
