import type { Wire } from '#contract/calls.ts'
import { counted } from '#rules/words.ts'
import { Fold } from '#ui/fold.tsx'
import { asOption, Picker } from '#ui/select.tsx'

type SheetMatch = Wire<'POST /stages/:id/sheet-preview'>['matches'][number]

const EFFECTS = { posts: '', corrects: ': corrects its result', unchanged: ': already saved', skipped: ': left out' }
const MOST_UNFOLDED = 12

interface Props {
  matches: SheetMatch[]
  picked: Record<string, string>
  onPick: (index: number, choice: string) => void
}

/** Where each of a sheet's matches goes. Of a long sheet, only what deserves a look is shown at first. */
export function SheetTargets({ matches, picked, onPick }: Props) {
  const notable = matches.filter(
    ({ index, effect, doubt }) => matches.length <= MOST_UNFOLDED || doubt || effect === 'corrects' || picked[index],
  )
  const shown = new Set(notable.slice(0, MOST_UNFOLDED))
  const others = matches.filter((match) => !shown.has(match))
  const count = (wanted: SheetMatch['effect']) => matches.filter(({ effect }) => effect === wanted).length
  const picker = ({ index, label, group, matchId, effect, doubt, choices }: SheetMatch) => (
    <div key={index} className="stack gap-1">
      <Picker
        label={`${label} (${group})${EFFECTS[effect]}`}
        value={effect === 'skipped' ? 'skip' : (matchId ?? 'new')}
        options={[
          ...choices.map(asOption),
          { value: 'new', label: 'Add it as a new match' },
          { value: 'skip', label: 'Leave it out' },
        ]}
        onPick={(choice) => onPick(index, choice)}
      />
      {doubt && <p className="text-accent text-sm">{doubt}</p>}
    </div>
  )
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
