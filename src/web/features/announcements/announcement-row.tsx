import { Megaphone } from 'lucide-react'
import type { Wire } from '#contract/calls.ts'
import { Row } from '#ui/card.tsx'
import { Time } from '#ui/time.tsx'

type Announcement = Wire<'GET /tournaments/:id/announcements'>['announcements'][number]

export function AnnouncementRow({ text, to, createdAt }: Announcement) {
  return (
    <Row
      picture={<Megaphone size={20} className="shrink-0 text-accent" />}
      title={<span className="whitespace-pre-line font-normal">{text}</span>}
      detail={
        <>
          {to} · <Time at={createdAt} />
        </>
      }
    />
  )
}
