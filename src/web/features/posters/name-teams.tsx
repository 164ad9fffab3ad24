import { useId, useState } from 'react'
import { z } from 'zod'
import { foldName } from '#rules/names.ts'
import { findResultFaults, LARGEST_LOBBY } from '#rules/results.ts'
import { assignTeams, type KnownTeam } from '#rules/screens/assign-teams.ts'
import type { ScreenRow } from '#rules/screens/cards.ts'
import { NumberField, TextField } from '#ui/form/fields.tsx'
import { Form, type Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { say, t } from '#ui/language.tsx'
import { tabStore } from '#ui/storage.ts'
import { ReadCard } from '../images/read-card.tsx'

/** The teams that have been named in this tab, with their players, so that the next match is named by itself. */
const NAMED_TEAMS = 'maker teams'

function guessTeams(rows: ScreenRow[], named: KnownTeam[]) {
  const assignments = assignTeams(rows, named)
  return rows.map((row, index) => {
    const { team, doubt } = assignments[index] ?? {}
    const isNew = named.length > 0 && !team
    const teamDoubt = isNew ? t('These players were in no earlier match.') : doubt
    const name = team?.name ?? row.teamName ?? row.players.find(({ name }) => name)?.name ?? ''
    return { ...row, name, doubts: [row.doubt, teamDoubt].flatMap((doubt) => (doubt ? say(doubt) : [])) }
  })
}

/** A row without a name is left out. */
function finishesIn(rows: ScreenRow[], values: Values) {
  return rows.flatMap(({ placement: row, players }) => {
    const name = values[`name${row}`]?.trim()
    if (!name) return []
    const placement = asNumber(values[`placement${row}`])
    const kills = asNumber(values[`kills${row}`])
    return { row, entryId: foldName(name), name, placement, kills, shown: players.map((player) => player.name) }
  })
}

function findFaults(rows: ScreenRow[], values: Values): Values {
  const faults = findResultFaults(finishesIn(rows, values), LARGEST_LOBBY)
  return Object.fromEntries(
    faults.map(({ row, field, message }) => [`${field === 'entryId' ? 'name' : field}${row}`, say(message)]),
  )
}

function rememberTeams(named: KnownTeam[], finishes: ReturnType<typeof finishesIn>): void {
  const teams = new Map(named.map((team) => [foldName(team.name), team]))
  for (const { entryId, name, shown } of finishes) {
    const earlier = teams.get(entryId)?.players ?? []
    teams.set(entryId, { name, players: [...new Set([...earlier, ...shown])] })
  }
  tabStore.write(NAMED_TEAMS, [...teams.values()])
}

interface Props {
  rows: ScreenRow[]
  /** What differs from the reading. */
  typed: Values
  onTyped: (typed: Values) => void
  onAdd: (lines: string[]) => void
}

export function NameTeams({ rows, typed, onTyped, onAdd }: Props) {
  const [named] = useState(() => tabStore.read<KnownTeam[]>(NAMED_TEAMS) ?? [])
  const [guesses] = useState(() => guessTeams(rows, named))
  const namesId = useId()
  const defaults = guesses.flatMap(({ placement, kills, name }) => [
    [`name${placement}`, name],
    [`placement${placement}`, String(placement)],
    [`kills${placement}`, String(kills)],
  ])
  const asRead: Values = Object.fromEntries(defaults)
  const changesIn = (values: Values) => Object.entries(values).filter(([name, text]) => text !== asRead[name])
  const doubtfulFirst = guesses.toSorted((a, b) => Math.sign(b.doubts.length) - Math.sign(a.doubts.length))

  async function add(_: unknown, values: Values): Promise<void> {
    const finishes = finishesIn(rows, values).sort((a, b) => Number(a.placement) - Number(b.placement))
    rememberTeams(named, finishes)
    onAdd(finishes.map(({ placement, name, kills }) => `${placement}. ${name} - ${kills} kills`))
  }

  return (
    // React would pass this form's submit on to the maker's own, which holds the dialog.
    <div onSubmit={(event) => event.stopPropagation()}>
      <Form
        schema={z.unknown()}
        defaults={{ ...asRead, ...typed }}
        onValues={(values) => onTyped(Object.fromEntries(changesIn(values)))}
        check={(values) => findFaults(rows, values)}
        submit={t('Add this match')}
        onSubmit={add}
      >
        <p className="text-muted text-sm">
          {t(
            'The pages show {count, plural, one {# team} other {# teams}}. The screen names no team, so name each once, and the next match remembers. Clear a name to leave its row out.',
            { count: rows.length },
          )}
        </p>
        {doubtfulFirst.map(({ placement, crops, doubts }) => (
          <fieldset
            key={placement}
            aria-label={t('Place {place}', { place: placement })}
            className="stack min-w-0 gap-2 border-line border-t pt-4"
          >
            <ReadCard place={placement} crops={crops} doubts={doubts} />
            <div className="grid grid-cols-[3.5rem_minmax(0,1fr)_3.5rem] items-start gap-2">
              <NumberField name={`placement${placement}`} label={t('Place')} />
              <TextField name={`name${placement}`} label={t('Team')} list={namesId} autoComplete="off" />
              <NumberField name={`kills${placement}`} label={t('Kills')} />
            </div>
          </fieldset>
        ))}
        <datalist id={namesId}>
          {named.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </Form>
    </div>
  )
}
