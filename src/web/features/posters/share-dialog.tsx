import { ImageOff } from 'lucide-react'
import { useState } from 'react'
import { isRefusal, request } from '#app/api.ts'
import { useCall } from '#app/queries.ts'
import type { PosterKind } from '#contract/posters.ts'
import { isElimination, isHeadToHead } from '#rules/formats/names.ts'
import { Dialog } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Picker } from '#ui/select.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import { PosterView } from './poster-view.tsx'
import type { ShareProps } from './share-images.tsx'

const NAMES: Record<PosterKind, string> = {
  table: t('Points table'),
  slots: t('Slot list'),
  fraggers: t('Top fraggers'),
  winner: t('Winner'),
  tournament: t('Poster'),
  week: t('Weekly table'),
  organization: t('Organizer'),
  season: t('Season table'),
}

function namesIn(stage: ShareProps['stage']): typeof NAMES {
  if (!isHeadToHead(stage)) return NAMES
  return { ...NAMES, table: isElimination(stage) ? t('Bracket') : t('Standings'), slots: t('Seeds') }
}

export default function ShareDialog({ kinds, id, scope = {}, stage, onClose }: ShareProps & { onClose: () => void }) {
  const names = namesIn(stage)
  const [kind, setKind] = useState(kinds[0])
  const [groupId = '', setGroup] = useState(scope.groupId)
  const byGroup = ['table', 'slots', 'fraggers'].includes(kind)
  const all = useCall('GET /tournaments/:id/groups', byGroup && { params: { id } }).data ?? []
  const groups = all.filter(({ stageId }) => stageId === (scope.stageId ?? all.at(-1)?.stageId))
  const allGroupsOption = kind === 'slots' ? [] : [{ value: '', label: t('All groups') }]
  const group = groupId || (kind === 'slots' ? groups[0]?._id : undefined)
  const params = { kind, id }
  const posterScope = {
    ...scope,
    groupId: group,
    matchId: kind === 'table' && group === scope.groupId ? scope.matchId : undefined,
  }
  const query = useCall('GET /posters/:kind/:id', { params, query: posterScope })
  // An answer from an earlier visit would offer the image as it was then.
  const isFresh = query.isFetchedAfterMount || !query.isFetching
  return (
    <Dialog title={t('Share image')} onClose={onClose}>
      <div className="flex gap-2 *:flex-1 empty:hidden">
        {kinds.length > 1 && (
          <Picker
            label={t('Image')}
            value={kind}
            options={kinds.map((value) => ({ value, label: names[value] }))}
            onPick={(picked) => setKind(picked as PosterKind)}
          />
        )}
        {groups.length > 1 && (
          <Picker
            label={t('Group')}
            value={group ?? ''}
            options={[...allGroupsOption, ...groups.map(({ _id, name }) => ({ value: _id, label: name }))]}
            onPick={setGroup}
          />
        )}
      </div>
      {isRefusal('nothing_to_show', query.error) ? (
        <Empty icon={ImageOff} title={query.error.message} />
      ) : (
        <Loaded
          query={{ ...query, data: isFresh ? query.data : undefined }}
          skeleton={<Skeleton rows={1} className="h-96" />}
        >
          {(poster) => (
            <PosterView
              {...poster}
              name={names[kind]}
              draw={(look) =>
                request('GET /posters/:kind/:id/image.png', { params, query: { ...posterScope, ...look } })
              }
            />
          )}
        </Loaded>
      )}
    </Dialog>
  )
}
