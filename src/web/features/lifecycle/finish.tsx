import { Flag } from 'lucide-react'
import { useState } from 'react'
import { useSearchParams } from 'react-router'
import { api, isRefusal } from '#app/api.ts'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { joined } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { inPrizeOrder, isPlace, type Prize, prizeKey, prizeName } from '#rules/prizes.ts'
import { Button } from '#ui/button.tsx'
import { Facts } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { Fold } from '#ui/fold.tsx'
import { say, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Picker } from '#ui/select.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { DisputeClock } from '../disputes/dispute-clock.tsx'
import { UnevenPools } from '../matches/uneven-pools.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

type Awards = Wire<'GET /tournaments/:id/awards'>
type Candidate = Awards['mvpCandidates'][number]
type Nominee = Omit<Candidate, 'name'>

const PLACES_IN_VIEW = 5
const NOBODY = 'nobody'

const optionOf = ({ entryId, userId }: Nominee) => `${entryId} ${userId ?? ''}`
const withoutRepeats = (all: Candidate[]) => [...new Map(all.map((one) => [optionOf(one), one])).values()]
const labelOf = (prize: Prize) => say(joined([prizeName(prize), formatMoney(prize.amount)], ', '))

export function FinishTournament({ tournament }: { tournament: Tournament }) {
  const label = tournament.reopenings.length > 0 ? t('Finish again') : t('Finish##verb')
  return (
    <DialogButton variant="primary" icon={Flag} label={label} title={t('Finish this tournament?')}>
      {(close) => <LoadAwards tournament={tournament} close={close} />}
    </DialogButton>
  )
}

interface Props {
  tournament: Tournament
  close: () => void
}

function LoadAwards(props: Props) {
  const params = { id: props.tournament._id }
  return (
    <Loaded query={useCall('GET /tournaments/:id/awards', { params })} skeleton={<Skeleton rows={2} />}>
      {(awards) => <Finishing {...props} awards={awards} />}
    </Loaded>
  )
}

function Finishing({ tournament, awards, close }: Props & { awards: Awards }) {
  const { _id: id, totalPrizepool, reopenings, headToHead } = tournament
  const { toName, moreCandidates, disputesCloseAt } = awards
  const [searchedFor, setSearchedFor] = useState<Candidate[]>([])
  const mvpCandidates = withoutRepeats([...searchedFor, ...awards.mvpCandidates])
  const [, setSearch] = useSearchParams()
  const overview = useCall('GET /tournaments/:id/overview', { params: { id } }).data
  const [picked, setPicked] = useState<Record<string, string>>({})
  const candidates = mvpCandidates.map((candidate) => ({ value: optionOf(candidate), label: candidate.name }))

  const goesByKills = (prize: Prize) => prize.rank === 'mvp' && !headToHead

  const named = toName.map((prize) => {
    const wanted = picked[prizeKey(prize)] ?? (prize.byDefault && optionOf(prize.byDefault))
    const found = mvpCandidates.find((candidate) => optionOf(candidate) === wanted)
    const nominee = found ?? (goesByKills(prize) ? awards.mvpCandidates[0] : undefined)
    const withoutNominee = wanted === NOBODY || candidates.length === 0 ? NOBODY : ''
    return { prize, nominee, option: nominee ? optionOf(nominee) : withoutNominee }
  })
  const unnamed = named.find(({ option }) => !option)
  const choices = {
    mvp: named.find(({ prize }) => prize.rank === 'mvp')?.nominee ?? (headToHead ? null : undefined),
    awards: named.flatMap(({ prize: { name }, nominee }) =>
      name ? { name, entryId: nominee?.entryId ?? null, userId: nominee?.userId } : [],
    ),
  }
  const showsChanges = reopenings.length > 0 && totalPrizepool > 0 && !unnamed
  const changes = useCall('POST /tournaments/:id/awards', showsChanges && { params: { id }, body: choices })

  // A refusal leaves the dialog open, and loads it again, so that what has changed meanwhile is seen.
  async function finish(): Promise<void> {
    try {
      await change('POST /tournaments/:id/complete', { params: { id }, body: { ...choices, disputesCloseAt } })
    } catch (error) {
      // It was finished from another device, or by a call whose answer was lost.
      if (!isRefusal('tournament_over', error)) throw error
    }
    setSearch({ tab: totalPrizepool > 0 ? 'money' : 'standings' })
    close()
  }

  return (
    <>
      <Places prizePool={tournament.prizePool} places={awards.places} />
      {moreCandidates && (
        <FindCandidates
          tournament={tournament}
          onFound={(found) => setSearchedFor((earlier) => [...found, ...earlier])}
        />
      )}
      {candidates.length > 0 &&
        named.map(({ prize, option }) => (
          <Picker
            key={prizeKey(prize)}
            label={goesByKills(prize) ? t('MVP (most kills first)') : labelOf(prize)}
            value={option}
            options={
              goesByKills(prize)
                ? candidates
                : [{ value: '', label: t('Choose the winner') }, ...candidates, { value: NOBODY, label: t('Nobody') }]
            }
            onPick={(value) => setPicked({ ...picked, [prizeKey(prize)]: value })}
          />
        ))}
      {showsChanges && (
        <section className="stack gap-2">
          <h3 className="caption text-muted">{t('Since the last finish')}</h3>
          <Loaded query={changes} skeleton={<Skeleton rows={1} />}>
            {({ effects }) => <Effects effects={effects.length > 0 ? effects : [t('No prize changes hands')]} />}
          </Loaded>
        </section>
      )}
      <UnevenPools pools={overview?.unevenPools} />
      <DisputeClock closesAt={disputesCloseAt} />
      <div className="stack gap-2 text-muted">
        {disputesCloseAt && <p className="text-text">{t('If you finish now, they lose that chance.')}</p>}
        <p>{t('The table becomes final. To correct a result afterwards, you must reopen it, with a public reason.')}</p>
        {totalPrizepool > 0 && <p>{t('You then owe the prizes to their winners.')}</p>}
      </div>
      <div className="grid grid-cols-2 items-start gap-3">
        <Button onClick={close}>{t('Not yet')}</Button>
        <Button
          variant="primary"
          whyNot={unnamed && t('Choose who wins {prize}.', { prize: prizeName(unnamed.prize) })}
          onClick={finish}
        >
          {t('Finish now')}
        </Button>
      </div>
    </>
  )
}

function FindCandidates({ tournament, onFound }: { tournament: Tournament; onFound: (found: Candidate[]) => void }) {
  const { _id: id, headToHead } = tournament
  const [search, setSearch] = useState('')
  const [note, setNote] = useState(
    headToHead
      ? t('The lists have the best-ranked teams. Search to add another.')
      : t('The lists have the teams with most kills. Search to add another.'),
  )
  async function find(text: string): Promise<void> {
    setSearch(text)
    if (!text) return
    const { mvpCandidates } = await api('GET /tournaments/:id/awards', { params: { id }, query: { search: text } })
    onFound(mvpCandidates)
    setNote(
      mvpCandidates.length > 0
        ? t('What was found is at the top of each list.')
        : t('No team that played has that name.'),
    )
  }
  return (
    <div className="stack gap-1.5">
      <SearchBox
        label={t('Search for a team')}
        value={search}
        onSearch={(text) => find(text).catch((error: Error) => setNote(error.message))}
      />
      <p aria-live="polite" className="text-muted text-sm">
        {note}
      </p>
    </div>
  )
}

function Places({ prizePool, places }: Pick<Tournament, 'prizePool'> & Pick<Awards, 'places'>) {
  const winnersByPrize = new Map<string, string[]>()
  for (const place of places) {
    const label = place.shared ? t('{amount} each', { amount: labelOf(place) }) : labelOf(place)
    winnersByPrize.set(label, [...(winnersByPrize.get(label) ?? []), place.name])
  }
  const last = places.at(-1)
  const lastFilled = last ? Number(last.rank) + places.filter(({ rank }) => rank === last.rank).length - 1 : 0
  const unwon = inPrizeOrder(prizePool).filter((prize) => isPlace(prize) && prize.amount > 0 && prize.rank > lastFilled)
  const facts = [
    ...[...winnersByPrize].map(([label, names]) => [label, names.join(', ')]),
    ...unwon.map((prize) => [labelOf(prize), t('Nobody: too few have played')]),
  ]
  const further = facts.slice(PLACES_IN_VIEW)
  if (facts.length === 0) return null
  return (
    <div>
      <Facts facts={Object.fromEntries(facts.slice(0, PLACES_IN_VIEW))} />
      {further.length > 0 && (
        <Fold
          title={t('{count, plural, one {# more place} other {# more places}}', { count: further.length })}
          className="border-line border-t"
        >
          <Facts facts={Object.fromEntries(further)} />
        </Fold>
      )}
    </div>
  )
}
