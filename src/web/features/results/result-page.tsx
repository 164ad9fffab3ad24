import { Undo2 } from 'lucide-react'
import { useState } from 'react'
import { useNavigate, useParams } from 'react-router'
import type { z } from 'zod'
import { api, isRefusal } from '#app/api.ts'
import { change, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { resultCalls } from '#contract/results.ts'
import type { Words } from '#rules/messages.ts'
import { describeDifferences } from '#rules/result-differences.ts'
import { findDoubts } from '#rules/result-doubts.ts'
import { canReadScreens } from '#rules/screens/cards.ts'
import { shownMapName, shownMatchName } from '#rules/shown-names.ts'
import { Section } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import { ConfirmButton, useQuestion } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form, type Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { deviceStore } from '#ui/storage.ts'
import { Tabs, useChoice, useParam } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import { StaffFrame } from '../tournaments/staff-frame.tsx'
import { currentStage, type Tournament } from '../tournaments/tournament.ts'
import { EarlierDraft, forgetEarlierDraft, setAsideIfOlder } from './earlier-draft.tsx'
import { ReadingSummary } from './reading-grid.tsx'
import { doubtsOfReading } from './reading-values.ts'
import { CorrectionPreview, GridFiller, ResultStep, STEPS } from './result-steps.tsx'
import {
  asFinishes,
  gridFaults,
  gridValues,
  type PostedResult,
  pagesIn,
  rememberPlayers,
  toRows,
} from './result-values.ts'
import { ScreenshotsField } from './screenshots-field.tsx'
import { useCorrection } from './use-correction.ts'
import { useReading } from './use-reading.ts'

const resultInput = resultCalls['POST /admin/postTResult'].body

export function ResultPage() {
  return (
    <StaffFrame title={t('Match result')} narrow>
      {(tournament) => <Result tournament={tournament} />}
    </StaffFrame>
  )
}

function Result({ tournament }: { tournament: Tournament }) {
  const params = { id: useParams().matchId ?? '' }
  const match = useCall('GET /matches/:id', { params })
  const groups = useCall('GET /tournaments/:id/groups', { params: { id: tournament._id } }).data
  const stageId = groups?.find(({ _id }) => _id === match.data?.groupId)?.stageId
  const result = useCall('GET /matches/:id/result', { params })
  const history = useCall('GET /matches/:id/history', Boolean(match.data?.voidedBecause) && { params })
  // A void match comes back from the last result that it had.
  const lastRows = history.data?.find(({ rows }) => rows.length > 0)?.rows
  // The grid starts from its first values, so they must not be ones from an earlier visit.
  const fresh = result.isFetchedAfterMount || !result.isFetching
  const ready = fresh && !history.isLoading
  const restored = match.data?.voidedBecause && lastRows ? { rows: lastRows } : {}
  const data = ready && result.data ? { ...result.data, ...restored } : undefined
  return (
    <Loaded query={match}>
      {(match) => (
        <Section title={[match.group, say(shownMatchName(match.name)), say(shownMapName(match.map))].join(' · ')}>
          <Loaded query={{ ...result, data }}>
            {(posted) => <ResultForm tournament={tournament} match={match} stageId={stageId} posted={posted} />}
          </Loaded>
        </Section>
      )}
    </Loaded>
  )
}

interface GridProps {
  tournament: Tournament
  match: Wire<'GET /matches/:id'>
  stageId?: string
  posted: PostedResult
}

function ResultForm({ tournament, match, stageId, posted }: GridProps) {
  const { _id: id, lobby, hasResult } = match
  const navigate = useNavigate()
  const [, setStep] = useParam('step')
  const [ask, question] = useQuestion()
  const [attempt, correction] = useCorrection()
  const [firstStep] = useState<keyof typeof STEPS>(posted.rows.length > 0 ? 'kills' : 'order')
  const step = useChoice('step', ['order', 'kills'], firstStep)
  const rowsOf = (values: Values) => toRows(lobby, values, tournament.teamSize)
  const differencesOf = (values: Values) =>
    describeDifferences(posted.rows, asFinishes(rowsOf(values).filter(({ placement }) => placement))).map(say)
  const draft = `result ${id} ${useUserId()}`
  useState(() => setAsideIfOlder(draft, posted.revision))

  const [pages, setPages] = useState<string>()
  const [isSending, setSending] = useState(false)
  const canRead = canReadScreens(tournament.game)
  // The pages of the result that stands have been checked already.
  const hasNewPages = canRead && pagesIn(pages).some((url) => !posted.evidenceUrls.includes(url))
  const state = useReading(id, hasNewPages && !isSending ? pagesIn(pages) : [])
  const { reading } = state
  const isSettled = pages !== undefined && !isSending && !state.isWaiting
  const readRows = reading?.rows ?? []

  const paragraphs = (lines: Words[]) => lines.map(say).map((line) => <p key={line}>{line}</p>)
  const leave = async () =>
    navigate(`/organize/${tournament._id}?tab=matches&round=${stageId}&group=${match.groupId}`, { replace: true })

  async function confirmDoubts(values: Values): Promise<boolean> {
    const doubts = findDoubts(rowsOf(values), { teams: lobby.length, playersPerTeam: tournament.teamSize })
    if (state.isWaiting)
      doubts.push(t('The screenshots have not all been read yet, so teams may be missing from the grid.'))
    if (reading) doubts.push(...doubtsOfReading(lobby, values, reading))
    if (!hasResult && Date.parse(match.startsAt) > serverNow())
      doubts.unshift(t('{match} has not started yet.', { match: shownMatchName(match.name) }))
    return (
      doubts.length === 0 ||
      ask({ title: t('Is this result right?'), consequence: paragraphs(doubts), confirm: t('Publish anyway') })
    )
  }

  async function publish(body: z.input<typeof resultInput>, values: Values): Promise<boolean> {
    try {
      return await attempt((confirm) => change('POST /admin/postTResult', { body: { ...body, confirm } }))
    } catch (error) {
      if (!isRefusal('result_conflict', error)) throw error
    }
    const { revision, rows, reason } = await api('GET /matches/:id/result', { params: { id } })
    const mine = asFinishes(rowsOf(values))
    const takenAway = reason ? t('It was voided: {reason}.', { reason }) : t('It was withdrawn.')
    const lines = rows.length > 0 ? describeDifferences(rows, mine) : [takenAway]
    // No difference is most often one's own result, whose answer was lost on the way.
    if (lines.length === 0) return true
    const consequence = paragraphs([
      t('Someone else changed this result while you were working. From theirs to yours:'),
      ...lines,
    ])
    const replace = await ask({ title: t('Replace their result?'), consequence, confirm: t('Replace theirs') })
    return replace && publish({ ...body, revision }, values)
  }

  return (
    <>
      <Form
        schema={resultInput}
        defaults={gridValues(lobby, posted)}
        check={(values) => gridFaults(rowsOf(values), tournament.lobbySize)}
        prepare={(values) => ({
          tournamentId: tournament._id,
          matchId: id,
          rows: rowsOf(values),
          revision: Number(values.revision),
          reason: values.reason,
          evidenceUrls: pagesIn(values.pages),
        })}
        reveal={() => setStep('kills')}
        draft={draft}
        onValues={(values) => setPages(values.pages)}
        store={deviceStore}
        submit={hasResult ? t('Publish correction') : t('Publish result')}
        className={step === 'order' ? '[&>[type=submit]]:hidden' : undefined}
        cancel={t('Discard the draft')}
        onCancel={leave}
        onSubmit={async (body, values) => {
          if (!(await confirmDoubts(values))) return false
          if (!(await publish(body, values))) return false
          rememberPlayers(rowsOf(values))
          forgetEarlierDraft(draft)
          toast.success(t('Result published'))
          await leave()
        }}
      >
        <EarlierDraft draft={draft} differencesOf={differencesOf} />
        <ScreenshotsField matchId={id} canRead={canRead} state={state} onSending={setSending} />
        {isSettled && <GridFiller lobby={lobby} rows={readRows} />}
        {reading && <ReadingSummary lobby={lobby} reading={reading} />}
        <Tabs label={t('Steps')} param="step" value={step} options={STEPS} />
        <ResultStep key={step} step={step} lobby={lobby} tournament={tournament} rows={readRows} />
        {step === 'kills' && hasResult && <CorrectionPreview differencesOf={differencesOf} />}
        {step === 'kills' && posted.revision > 0 && (
          <TextField
            name="reason"
            label={t('Reason for the change')}
            hint={t("It goes into the result's public history.")}
          />
        )}
      </Form>
      {hasResult && currentStage(tournament)?._id === stageId && (
        <ConfirmButton
          variant="quiet"
          icon={Undo2}
          label={t('Withdraw this result')}
          title={t('Withdraw this result?')}
          consequence={t('Its points leave the public table, and the match counts as not yet played.')}
          confirm={t('Withdraw##result')}
          onConfirm={() =>
            change('DELETE /matches/:id/result', { params: { id }, query: { revision: posted.revision } })
              .then(() => toast.success(t('Result withdrawn')))
              .then(leave)
          }
        />
      )}
      {question}
      {correction}
    </>
  )
}
