import { Ban, SearchX, ShieldCheck } from 'lucide-react'
import { Navigate } from 'react-router'
import { Page } from '#app/page.tsx'
import { useCall, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { GAMES } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { Card, Row, Section } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded, PagedRows } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { Time } from '#ui/time.tsx'
import { BanForm } from './ban-form.tsx'
import { LiftBan } from './lift-ban.tsx'

type ListedBan = Wire<'GET /organizations/:id/bans'>['bans'][number]

export function BansPage() {
  const [id] = useParam('organization')
  return (
    <Page title={t('Bans')} parent="/organize" narrow>
      <Loaded query={useCall('GET /organizations', {})}>
        {(organizations) => {
          const organization = organizations.find(({ _id, role }) => _id === id && role !== 'referee')
          return organization ? <Bans id={id} name={organization.name} /> : <Navigate to="/organize" replace />
        }}
      </Loaded>
    </Page>
  )
}

function Bans({ id, name }: { id: string; name: string }) {
  const [search, setSearch] = useParam('search')
  const query = usePages('GET /organizations/:id/bans', { params: { id }, query: { search: search || undefined } })
  const add = (
    <DialogButton variant="primary" icon={Ban} label={t('Add a ban')} title={t('Add a ban')}>
      {(close) => <BanForm organizationId={id} close={close} />}
    </DialogButton>
  )
  const empty = search ? (
    <Empty
      icon={SearchX}
      title={t('No such ban')}
      text={t('Try a part of the name or the reason, or the whole UID.')}
    />
  ) : (
    <Empty
      icon={ShieldCheck}
      title={t('Nobody is banned')}
      text={t("Add a UID or an account here. To ban a team, open its menu under an event's Entries.")}
    />
  )
  return (
    <Section title={name} action={add}>
      <SearchBox label={t('Search by name, UID or reason')} value={search} onSearch={setSearch} />
      <Card className="stack gap-3 py-2!">
        <PagedRows query={query} rowsOf={(page) => page.bans} empty={empty}>
          {(ban) => (
            <Row key={ban._id} title={<bdi>{ban.name}</bdi>} detail={<Details ban={ban} />}>
              <LiftBan ban={ban} label={t('Lift')} aria-label={t('Lift the ban of {name}', { name: ban.name })} />
            </Row>
          )}
        </PagedRows>
      </Card>
    </Section>
  )
}

function Details({ ban }: { ban: ListedBan }) {
  const { name, reason, uids, tournamentName, scope, byStaff } = ban
  const otherUids = uids.filter(({ game, gameUid }) => !name.endsWith(` ${idKindOf(game).noun} ${gameUid}`))
  const games = [...new Set(otherUids.map(({ game }) => game))]
  return (
    <>
      <span className="block text-text">
        <Reach ban={ban} />
      </span>
      <span className="block">{reason}</span>
      {byStaff && scope !== 'tournament' && tournamentName && (
        <span className="block">{t('Banned in {tournament}', { tournament: tournamentName })}</span>
      )}
      {games.map((game) => (
        <span key={game} className="block tabular-nums">
          {say(GAMES[game].name)}: {otherUids.flatMap((uid) => (uid.game === game ? uid.gameUid : [])).join(', ')}
        </span>
      ))}
    </>
  )
}

function Reach({ ban: { scope, endsAt, tournamentName } }: { ban: ListedBan }) {
  if (scope === 'tournament') return t('May not enter {tournament} again', { tournament: tournamentName ?? '' })
  if (!endsAt) return t('All events, for good')
  const time = <Time at={endsAt} />
  return scope === 'scrims' ? rich('Scrims, until {time}', { time }) : rich('All events, until {time}', { time })
}
