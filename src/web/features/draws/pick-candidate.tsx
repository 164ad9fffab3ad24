import { ChevronRight, Plus } from 'lucide-react'
import { useState } from 'react'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import type { Group } from '../matches/queries.ts'
import { type Seating, SeatTeamDialog } from './seat-team.tsx'

type Candidate = Wire<'GET /groups/:id/candidates'>[number]

const KINDS = { waiting: t('On the waiting list'), no_show: t('Missed its check-in'), taken_out: t('Was taken out') }

function describe({ kind, group, rank }: Candidate): string {
  if (kind !== 'next_best') return KINDS[kind]
  return t('Rank {rank} in {group}', { rank: rank ?? '', group: group ?? '' })
}

interface Props {
  groupId: string
  replaces?: { _id: string; name: string }
  onSeated: (group: Group) => void
}

/** Who comes into a group: one who is in line, or a new team by the name that is typed. */
export function PickCandidate({ groupId, replaces, onSeated }: Props) {
  const [search, setSearch] = useState('')
  const [picked, setPicked] = useState<{ name: string; seating: Seating }>()
  const query = { replaces: replaces?._id, search: search || undefined }
  const candidates = useCall('GET /groups/:id/candidates', { params: { id: groupId }, query })
  const pick = (name: string, who: Seating) =>
    setPicked({ name, seating: { ...who, replaces: replaces?._id, moves: false } })
  return (
    <>
      <SearchBox label={t('Search, or name a new team')} value={search} onSearch={setSearch} />
      <Loaded query={candidates} skeleton={<Skeleton rows={1} className="h-14" />}>
        {(found) =>
          found.length === 0 && !search ? (
            <p className="text-muted text-sm">{t('Nobody is in line. Type a name above to bring in a new team.')}</p>
          ) : (
            <Rows className="empty:hidden">
              {found.map((candidate) => (
                <li key={candidate.entryId}>
                  <button
                    type="button"
                    className="flex min-h-14 w-full items-center gap-3 py-2 text-left hover:text-accent"
                    onClick={() => pick(candidate.name, { entryId: candidate.entryId })}
                  >
                    <span className="min-w-0 flex-1">
                      <span className="block font-semibold">{candidate.name}</span>
                      <span className="block text-muted text-sm">{describe(candidate)}</span>
                    </span>
                    <ChevronRight size={18} className="shrink-0" />
                  </button>
                </li>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {search && (
        <Button icon={Plus} onClick={() => pick(search, { name: search })}>
          <span className="min-w-0">{t('New team: {team}', { team: search })}</span>
        </Button>
      )}
      {picked && (
        <SeatTeamDialog
          groupId={groupId}
          seating={picked.seating}
          title={
            replaces
              ? t('Replace {leaver} with {team}?', { leaver: replaces.name, team: picked.name })
              : t('Add {team}?', { team: picked.name })
          }
          confirm={replaces ? t('Replace the team') : t('Add the team')}
          onSeated={onSeated}
          onClose={() => setPicked(undefined)}
        />
      )}
    </>
  )
}
