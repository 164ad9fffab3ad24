import type { Wire } from '#contract/calls.ts'
import { titleOf } from '#rules/sheets/match-title.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { Fold } from '#ui/fold.tsx'
import { say, t } from '#ui/language.tsx'
import { Picker } from '#ui/select.tsx'
import { Lines, PassedOver } from '#ui/sheet-remarks.tsx'

export type SheetMatch = Wire<'POST /stages/:id/sheet-preview'>['matches'][number]

const MOST_UNFOLDED = 12

function isNotable({ effect, doubt, warnings, passedOver }: SheetMatch): boolean {
  return Boolean(doubt) || effect === 'corrects' || warnings.length > 0 || passedOver.length > 0
}

function labelOf(sheetMatch: SheetMatch): string {
  const match = `${say(titleOf(sheetMatch))} (${sheetMatch.group})`
  switch (sheetMatch.effect) {
    case 'posts':
      return match
    case 'corrects':
      return t('{match}: corrects its result', { match })
    case 'unchanged':
      return t('{match}: already saved', { match })
    case 'skipped':
      return t('{match}: left out', { match })
  }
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
        {t(
          '{posts, plural, one {# new result} other {# new results}}, {corrections, plural, one {# correction} other {# corrections}}, {unchanged} already saved and {skipped} left out.',
          {
            posts: count('posts'),
            corrections: count('corrects'),
            unchanged: count('unchanged'),
            skipped: count('skipped'),
          },
        )}
      </p>
      {[...shown].map(picker)}
      <Fold
        lazy
        title={
          shown.size > 0
            ? t('Where the other {count} go', { count: others.length })
            : t('Where all {count} go', { count: others.length })
        }
      >
        {others.map(picker)}
      </Fold>
    </>
  )
}

function SheetTarget({ match, onPick }: { match: SheetMatch; onPick: Props['onPick'] }) {
  const { index, matchId, effect, doubt, choices, teamCount, lobbyCount, warnings, changes, passedOver } = match
  return (
    <div className="stack gap-1">
      <Picker
        label={labelOf(match)}
        value={effect === 'skipped' ? 'skip' : (matchId ?? 'new')}
        options={[
          ...choices.map(({ _id, name }) => ({ value: _id, label: say(shownMatchName(name)) })),
          { value: 'new', label: t('Add it as a new match') },
          { value: 'skip', label: t('Leave it out') },
        ]}
        onPick={(choice) => onPick(index, choice)}
      />
      <p className="text-muted text-sm">
        {t('{count} of {total, plural, one {# team} other {# teams}}', { count: teamCount, total: lobbyCount })}
      </p>
      <Lines className="text-accent" lines={doubt ? [doubt, ...warnings] : warnings} />
      <Lines title={t('What changes')} lines={changes} />
      <PassedOver lines={passedOver} />
    </div>
  )
}
