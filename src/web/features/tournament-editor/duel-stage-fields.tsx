import { DRAW_NAMES } from '#rules/draw.ts'
import { DUEL_GAMES } from '#rules/duel-games.ts'
import { MOST_GAMES, USUAL_DUEL_SETTINGS as USUAL } from '#rules/duels/settings.ts'
import { closingRoundName } from '#rules/duels/stage-words.ts'
import { DUEL_FORMATS, FORMAT_LABELS, isElimination } from '#rules/formats/names.ts'
import { Card } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { Checkbox, CheckField, NumberField, SelectField, TextArea, TextField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { CLOSING_PARTS, duelFormatOf } from './duel-values.ts'
import { playedOf } from './game-values.ts'
import { LaterStageFields } from './later-stage-fields.tsx'
import { stageField, stageName } from './plan-values.ts'

const WIDE = 'col-span-2'
const FORMATS = DUEL_FORMATS.map((value) => ({ value, label: say(FORMAT_LABELS[value]) }))
const NO_DRAWS = t('Every duel needs a winner. If one can end in a draw, as in chess, pick Round robin.')
const DRAWS_IF_ALLOWED = t('A duel can end in a draw, if you allow that under Meetings and draws.')
const LENGTHS = Array.from({ length: MOST_GAMES }, (_, index) => index + 1)
const MEETINGS = [
  { value: '1', label: t('Once') },
  { value: '2', label: t('Twice') },
]

/** An even one can end level. It stays in the list while it is chosen, so that its fault has something to point at. */
function bestOfOptions(mayEndLevel: boolean, chosen?: string) {
  const lengths = LENGTHS.filter((games) => games % 2 === 1 || mayEndLevel || String(games) === chosen)
  return lengths.map((games) => ({ value: String(games), label: t('Best of {bestOf}', { bestOf: games }) }))
}

function useStage(index: number) {
  const [values, set] = useValues()
  const name = (part: string) => stageField(index, part)
  const text = (part: string) => values[name(part)]
  return { values, set, name, text, format: duelFormatOf(text('format')) }
}

export function DuelStageFields({ index, label }: { index: number; label: string }) {
  const { values, name, text, format } = useStage(index)
  const isLast = index === Number(values.stageCount) - 1
  const hasGroups = format === 'roundRobin' && Boolean(text('groupSize'))
  const lengths = bestOfOptions(format === 'roundRobin' && Boolean(text('draws')), text('bestOf'))
  return (
    <Card role="group" aria-label={label} className="stack pb-1!">
      <div className="grid grid-cols-2 gap-4 pb-2">
        <TextField
          name={name('name')}
          label={t('Stage {number}', { number: index + 1 })}
          placeholder={stageName(values, index)}
        />
        <SelectField name={name('bestOf')} label={t('A duel is')} options={lengths} />
        <SelectField
          name={name('format')}
          label={t('Format')}
          options={FORMATS}
          hint={format === 'roundRobin' ? DRAWS_IF_ALLOWED : NO_DRAWS}
          className={WIDE}
        />
        {format === 'roundRobin' && (
          <NumberField name={name('groupSize')} label={t('Teams in a group')} placeholder={t('One group')} />
        )}
        {format === 'swiss' && <NumberField name={name('rounds')} label={t('Rounds')} placeholder={t('As needed')} />}
        {!isLast && (
          <NumberField
            name={name('advancePerGroup')}
            label={hasGroups ? t('Advance per group') : t('Advance##how many')}
          />
        )}
      </div>
      {format !== 'swiss' && (
        <Fold title={format === 'roundRobin' ? t('Meetings and draws') : t('Closing rounds')}>
          <RoundFields index={index} />
        </Fold>
      )}
      <Fold title={text('veto') ? t('Map veto: on') : t('Map veto: off')}>
        <VetoFields index={index} />
      </Fold>
      <Fold title={t('Clocks')}>
        <div className="grid grid-cols-2 gap-4">
          <NumberField
            name={name('readyMinutes')}
            label={t('Time to get ready')}
            placeholder={String(USUAL.readyMinutes)}
            hint={t('Minutes. A late side goes to the referee.')}
          />
          <NumberField
            name={name('reportMinutes')}
            label={t('Time to answer')}
            placeholder={String(USUAL.reportMinutes)}
            hint={t('Minutes. A reported score then stands.')}
          />
          {text('veto') && (
            <NumberField
              name={name('vetoSeconds')}
              label={t('Time for a veto turn')}
              placeholder={String(USUAL.vetoSeconds)}
              hint={t('Seconds.')}
            />
          )}
        </div>
      </Fold>
      <Fold title={t('More options')}>
        <div className="grid grid-cols-2 gap-4">
          <SelectField
            name={name('drawMethod')}
            label={t('Seeding')}
            options={[
              { value: '', label: say(DRAW_NAMES.random) },
              { value: 'snake', label: index === 0 ? t('By order of entry') : t('By earlier rank') },
            ]}
          />
          <NumberField name={name('day')} label={t('Day')} />
          <LaterStageFields index={index} values={values} />
        </div>
      </Fold>
    </Card>
  )
}

function RoundFields({ index }: { index: number }) {
  const { name, text, format } = useStage(index)
  if (!isElimination({ format })) {
    return (
      <>
        <SelectField name={name('legs')} label={t('Two teams meet')} options={MEETINGS} />
        <CheckField name={name('draws')} label={t('A duel may end in a draw')} />
      </>
    )
  }
  const usualCount = format === 'singleElimination' ? 3 : 2
  const parts = CLOSING_PARTS.slice(0, Math.max(usualCount, CLOSING_PARTS.findLastIndex(text) + 1))
  return (
    <div className="grid grid-cols-2 items-end gap-4">
      {parts.map((part, fromLast) => (
        <SelectField
          key={part}
          name={name(part)}
          label={say(closingRoundName({ format }, fromLast))}
          options={[{ value: '', label: t('Like the rest') }, ...bestOfOptions(false, text(part))]}
        />
      ))}
      {format === 'singleElimination' && (
        <CheckField name={name('thirdPlace')} label={t('Play a duel for third place')} className={WIDE} />
      )}
      {format === 'doubleElimination' && (
        <CheckField
          name={name('grandFinalReset')}
          label={t("Play the grand final again if the lower bracket's winner takes it")}
          className={WIDE}
        />
      )}
    </div>
  )
}

function VetoFields({ index }: { index: number }) {
  const { values, set, name, text } = useStage(index)
  const { maps } = DUEL_GAMES[playedOf(values.game).game]
  function toggle(isOn: boolean): void {
    set({ [name('veto')]: isOn ? 'yes' : '', [name('mapPool')]: text('mapPool') || maps.join('\n') })
  }
  return (
    <>
      <Checkbox checked={Boolean(text('veto'))} onToggle={toggle}>
        {t('The sides ban and pick maps in turn')}
      </Checkbox>
      {text('veto') && (
        <TextArea name={name('mapPool')} label={t('Map pool')} rows={7} hint={t('One map to a line.')} />
      )}
    </>
  )
}
