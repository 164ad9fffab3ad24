import {
  BellOff,
  CalendarClock,
  IndianRupee,
  KeyRound,
  ListOrdered,
  Medal,
  Megaphone,
  ShieldCheck,
  Shuffle,
  Ticket,
  Trophy,
  UserPlus,
  Users,
} from 'lucide-react'
import { useEffect, useState } from 'react'
import { api } from '#app/api.ts'
import { reload, usePages } from '#app/queries.ts'
import { ALERTS_PATH } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { CoverLink, TextLink } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { PushOffer } from './push.tsx'

const ICONS = {
  invite: UserPlus,
  request: UserPlus,
  team: Users,
  entry: Ticket,
  refund: IndianRupee,
  draw: Shuffle,
  result: ListOrdered,
  prize: Trophy,
  staff: ShieldCheck,
  site: ShieldCheck,
  schedule: CalendarClock,
  room: KeyRound,
  qualified: Medal,
  announcement: Megaphone,
}

/** Opening it reads them all. Those that were new keep their mark until it closes. */
export function NotificationsPanel() {
  const query = usePages('GET /notifications', { query: { limit: 20 } })
  const [wereNew, setWereNew] = useState<string[]>([])
  const first = query.data?.[0]
  useEffect(() => {
    const upTo = first?.notifications[0]?._id
    if (!upTo || first.unread === 0) return
    setWereNew((known) => [...known, ...first.notifications.filter(({ readAt }) => !readAt).map(({ _id }) => _id)])
    // If it fails they stay unread, which the count shows.
    api('PUT /notifications/read', { body: { upTo } }).then(
      () => reload('GET /notifications'),
      () => {},
    )
  }, [first])

  return (
    <>
      <PushOffer />
      <PagedRows
        query={query}
        rowsOf={(page) => page.notifications}
        empty={
          <Empty icon={BellOff} title={t('Nothing yet')} text={t('Invites, slots, draws and results show up here.')} />
        }
      >
        {({ _id, kind, text, path, createdAt }) => {
          const Icon = ICONS[kind]
          return (
            <Row
              key={_id}
              picture={<Icon size={20} className="shrink-0 text-muted" />}
              title={
                <CoverLink to={path} className="font-normal text-sm">
                  {text}
                </CoverLink>
              }
              detail={<Time at={createdAt} />}
            >
              {wereNew.includes(_id) && <Badge tone="accent">{t('New')}</Badge>}
            </Row>
          )
        }}
      </PagedRows>
      <TextLink to={ALERTS_PATH} className="justify-self-start text-sm">
        {t('Alert settings')}
      </TextLink>
    </>
  )
}
