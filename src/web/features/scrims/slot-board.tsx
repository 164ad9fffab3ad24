import clsx from 'clsx'
import { useCall } from '#app/queries.ts'
import { twoDigits } from '#rules/draw.ts'
import { SLOT_NAMES } from '#rules/scrims.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { Card, Section } from '#ui/card.tsx'
import { Digits } from '#ui/digits.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { ShareImages } from '../posters/share-images.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

export default function SlotBoard({
  tournament: { _id: id, mode },
  ownEntryId,
}: {
  tournament: Tournament
  ownEntryId?: string
}) {
  return (
    <Section title={t('Slot list')} action={<ShareImages kinds={['slots', 'tournament']} id={id} />}>
      <Loaded query={useCall('GET /tournaments/:id/slots', { params: { id } })}>
        {(slots) => (
          <Card className="py-2!">
            <ol className="gap-8 sm:columns-2 lg:columns-3">
              {slots.map(({ slot, state, entry }) => (
                <li key={slot} className="flex min-h-11 break-inside-avoid items-center gap-3 py-1">
                  <span className="heading text-muted text-xl">
                    <Digits value={twoDigits(slot)} />
                  </span>
                  {entry ? (
                    <EntryPicture entry={entry} mode={mode} className="size-7" />
                  ) : (
                    <span className="size-7 rounded-md border border-edge border-dashed" />
                  )}
                  <bdi className={clsx('min-w-0 flex-1', entry ? 'font-medium' : 'text-muted')}>
                    {entry?.name ?? say(SLOT_NAMES[state])}
                  </bdi>
                  {state === 'reserved' && <Badge>{say(SLOT_NAMES.reserved)}</Badge>}
                  {entry && entry._id === ownEntryId && <Badge tone="accent">{t('You')}</Badge>}
                </li>
              ))}
            </ol>
          </Card>
        )}
      </Loaded>
    </Section>
  )
}
