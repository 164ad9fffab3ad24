import { ImagePlus, X } from 'lucide-react'
import { useFormContext } from 'react-hook-form'
import type { z } from 'zod'
import { api } from '#app/api.ts'
import { duelResultInput } from '#contract/duels.ts'
import { DUEL_GAMES } from '#rules/duel-games.ts'
import { SIDES } from '#rules/duels/duel.ts'
import { MOST_GAMES } from '#rules/duels/settings.ts'
import { Button } from '#ui/button.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { NumberField, TextField, useField } from '#ui/form/fields.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { ImageChooser } from '#ui/form/image-chooser.tsx'
import { shrinkScreenshot } from '#ui/form/shrink-picture.ts'
import { say, t } from '#ui/language.tsx'
import { Screenshot } from '../images/screenshot.tsx'
import { gameLabel, type Score } from './games.tsx'
import { readGames, scoreFaults, scoreField, urlsIn, valuesOfGames } from './score-values.ts'
import { type DuelProps, nameOf, seenEntryIds } from './use-duel.ts'

export type ResultBody = z.input<typeof duelResultInput>

interface ScoreFormProps extends DuelProps {
  /** The report or the result that this one replaces. */
  earlier: Score | null
  needsScreenshot?: boolean
  needsReason?: boolean
  submit: string
  save: (body: ResultBody) => Promise<unknown>
}

export const NO_REASON = t('Say why the result changes')

/** A captain's report, and the staff's result. */
export function ScoreForm({ duel, earlier, needsScreenshot, needsReason, submit, save }: ScoreFormProps) {
  function check(values: Values): Values {
    const faults = scoreFaults(values, duel)
    if (needsScreenshot && !values.screenshotUrls) faults.screenshotUrls = t('Add a screenshot of the result')
    if (needsReason && !values.reason?.trim()) faults.reason = NO_REASON
    return faults
  }
  return (
    <DraftForm
      schema={duelResultInput}
      defaults={{ ...valuesOfGames(earlier?.games ?? []), screenshotUrls: earlier?.screenshotUrls.join(' ') ?? '' }}
      draft={`duel ${duel._id} ${duel.revision} ${duel.entryIds}`}
      check={check}
      prepare={(values) => ({
        games: readGames(values, duel).games,
        screenshotUrls: urlsIn(values.screenshotUrls),
        reason: values.reason,
        entryIds: seenEntryIds(duel),
      })}
      fieldOf={([field, game = '0', side]) =>
        field === 'games' ? scoreField(Number(game), side === '1' ? 1 : 0) : field
      }
      submit={submit}
      onSubmit={save}
    >
      <GameFields duel={duel} />
      <ScreenshotsField duel={duel} />
      {needsReason && <TextField name="reason" label={t('Reason')} hint={t('Everyone sees it with the result.')} />}
    </DraftForm>
  )
}

function GameFields({ duel }: DuelProps) {
  const [values] = useValues()
  const { scoreLabel, scoreHint } = DUEL_GAMES[duel.tournament.game]
  const { rows } = readGames(values, duel)
  return (
    <>
      <p className="text-muted text-sm">{say(scoreHint)}</p>
      {[...Array(rows).keys()].map((game) => (
        <fieldset key={game} className="min-w-0">
          <legend className="heading mb-1 text-xl">
            {gameLabel(duel, game)} <span className="text-muted">· {say(scoreLabel)}</span>
          </legend>
          <div className="grid grid-cols-2 gap-3 [&_label]:truncate">
            {SIDES.map((side) => (
              <NumberField key={side} name={scoreField(game, side)} label={nameOf(duel, side)} />
            ))}
          </div>
        </fieldset>
      ))}
    </>
  )
}

function ScreenshotsField({ duel: { _id: id, token } }: DuelProps) {
  const { getValues } = useFormContext<Values>()
  const { control, note } = useField('screenshotUrls', t('Everyone sees the screenshots with the result.'))
  const urls = urlsIn(control.value)
  const keep = (kept: string[]) => control.onChange([...new Set(kept)].join(' '))

  async function upload(...files: File[]): Promise<void> {
    for (const chosen of files.slice(0, MOST_GAMES)) {
      const file = await shrinkScreenshot(chosen)
      const { url } = await api('POST /duels/:id/screenshots', { params: { id }, query: { token }, file })
      keep([...urlsIn(getValues('screenshotUrls')), url])
    }
  }

  return (
    <div data-field="screenshotUrls" className="stack gap-2">
      {urls.length > 0 && (
        <ul className="flex flex-wrap gap-2">
          {urls.map((url, index) => (
            <li key={url} className="flex items-center">
              <Screenshot url={url} number={index + 1} small />
              <Button
                variant="quiet"
                icon={X}
                aria-label={t('Remove screenshot {number}', { number: index + 1 })}
                onClick={() => keep(urls.filter((other) => other !== url))}
              />
            </li>
          ))}
        </ul>
      )}
      <ImageChooser multiple anySize onChoose={upload}>
        {(chooser) => (
          <Button icon={ImagePlus} {...chooser}>
            {urls.length > 0 ? t('Add another screenshot') : t('Add a screenshot')}
          </Button>
        )}
      </ImageChooser>
      {note}
    </div>
  )
}
