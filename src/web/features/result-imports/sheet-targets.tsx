import type { Wire } from '#contract/calls.ts'
import { titleOf } from '#rules/sheets/match-title.ts'
import { counted } from '#rules/words.ts'
import { Fold } from '#ui/fold.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { Lines, PassedOver } from '#ui/sheet-remarks.tsx'

export type SheetMatch = Wire<'POST /stages/:id/sheet-preview'>['matches'][number]

const EFFECTS = { posts: '', corrects: ': corrects its result', unchanged: ': already saved', skipped: ': left out' }
const MOST_UNFOLDED = 12

function isNotable({ effect, doubt, warnings, passedOver }: SheetMatch): boolean {
  return Boolean(doubt) || effect === 'corrects' || warnings.length > 0 || passedOver.length > 0
}

interface Props {
  matches: SheetMatch[]
  picked: Record<string, string>
  onPick: (index: number, choice: string) => void
}

/** Where each of a sheet's matches goes. Of a long sheet, only what deserves a look is shown at first. */
export function SheetTargets({ matches, picked, onPick }: Props) {
  const notable = matches.filter((match) => matches.length <= MOST_UNFOLDED || isNotable(match) || picked[match.index])
  const shown = new Set(notable.slice(0, MOST_UNFOLDED))
  const others = matches.filter((match) => !shown.has(match))
  const count = (wanted: SheetMatch['effect']) => matches.filter(({ effect }) => effect === wanted).length
  const picker = (match: SheetMatch) => <SheetTarget key={match.index} match={match} onPick={onPick} />
  if (others.length === 0) return matches.map(picker)
  return (
    <>
      <p className="text-muted">
        {counted(count('posts'), 'new result')}, {counted(count('corrects'), 'correction')}, {count('unchanged')}{' '}
        already saved and {count('skipped')} left out.
      </p>
      {[...shown].map(picker)}
      <Fold lazy title={`Where ${shown.size > 0 ? 'the other' : 'all'} ${others.length} go`}>
        {others.map(picker)}
      </Fold>
    </>
  )
}

function SheetTarget({ match, onPick }: { match: SheetMatch; onPick: Props['onPick'] }) {
  const { index, group, matchId, effect, doubt, choices, teamCount, lobbyCount, warnings, changes, passedOver } = match
  return (
    <div className="stack gap-1">
      <Picker
        label={`${titleOf(match)} (${group})${EFFECTS[effect]}`}
        value={effect === 'skipped' ? 'skip' : (matchId ?? 'new')}
        options={[
          ...choices.map(asOption),
          { value: 'new', label: 'Add it as a new match' },
          { value: 'skip', label: 'Leave it out' },
        ]}
        onPick={(choice) => onPick(index, choice)}
      />
      <p className="text-muted text-sm">
        {teamCount} of {counted(lobbyCount, 'team')}
      </p>
      <Lines className="text-accent" lines={doubt ? [doubt, ...warnings] : warnings} />
      <Lines title="What changes" lines={changes} />
      <PassedOver lines={passedOver} />
    </div>
  )
}
