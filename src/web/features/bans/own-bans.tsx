import { Ban } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { banCovers } from '#rules/bans.ts'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

type OwnBan = Wire<'GET /user/bans'>[number]
type Tournament = Pick<Wire<'GET /tournaments/:id'>, '_id' | 'organizationId' | 'seriesId' | 'game' | 'mode'>

const endsOf = (bans: OwnBan[]) => bans.map(({ endsAt }) => endsAt)

/** One call serves every event on the page, and no button waits for it. */
export function useOwnBans(tournament: Tournament) {
  const all = useCall('GET /user/bans', Boolean(useUserId()) && {}, endsOf).data ?? []
  const here = all.filter((ban) => {
    const inThisGame = ban.game === null || ban.game === tournament.game
    const inThisMode = ban.concerns === 'you' || tournament.mode !== 'solo'
    return inThisGame && inThisMode && banCovers(ban, { ...tournament, id: tournament._id })
  })
  const ofTeammates = here.filter(({ concerns }) => concerns === 'teammate')
  return {
    keepsOut: here.find(({ concerns }) => concerns !== 'teammate'),
    bannedIds: ofTeammates.flatMap(({ teammateId }) => teammateId ?? []),
    ofTeammates: ofTeammates.filter((ban) => ban === ofTeammates.find(({ name }) => name === ban.name)),
  }
}

/** Shows a way to enter, or in its place the ban that would refuse it. A team-mate's ban is shown above it. */
export function UnlessBanned({ tournament, children }: { tournament: Tournament; children: ReactNode }) {
  const { keepsOut, ofTeammates } = useOwnBans(tournament)
  if (keepsOut) return <BanNotice ban={keepsOut} />
  return (
    <>
      {ofTeammates.map((ban) => (
        <BanNotice key={ban.name} ban={ban} />
      ))}
      {children}
    </>
  )
}

function BanNotice({ ban }: { ban: OwnBan }) {
  const { concerns, name, reason, organizationName, endsAt } = ban
  return (
    <Notice tone="live" icon={Ban}>
      <p className="font-semibold">
        {concerns === 'you' ? t('You are banned') : rich('{name} is banned', { name: <bdi>{name}</bdi> })}
      </p>
      <p>
        {ban.scope === 'tournament' && t('From entering this tournament again.')}
        {ban.scope === 'scrims' && t('From the scrims of {organization}.', { organization: organizationName })}
        {ban.scope === 'all' && t('From all events of {organization}.', { organization: organizationName })}{' '}
        {endsAt ? rich('It ends on {time}.', { time: <Time at={endsAt} /> }) : t('Only the organizer can lift it.')}
      </p>
      <p className="text-muted">{t('Reason: {reason}', { reason })}</p>
      {concerns === 'teammate' && <p>{t('Your team can enter without them.')}</p>}
    </Notice>
  )
}
