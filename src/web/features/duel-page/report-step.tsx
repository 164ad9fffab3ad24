import { Check } from 'lucide-react'
import { otherSide } from '#rules/duels/duel.ts'
import { Button, type ButtonLook } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'
import type { Score } from './games.tsx'
import { LobbyCode } from './lobby-code.tsx'
import { Reports, resultOf } from './reports.tsx'
import { ScoreForm } from './score-form.tsx'
import { Hint, Step } from './step.tsx'
import { changeDuel, nameOf, type SideProps, seenEntryIds } from './use-duel.ts'

export function ReportButton({ duel, side, ...button }: SideProps & ButtonLook & { label: string }) {
  return (
    <DialogButton {...button} title={t('Report the score')}>
      {(close) => (
        <ScoreForm
          duel={duel}
          earlier={duel.reports[side]}
          needsScreenshot={!duel.reports[otherSide(side)]}
          // The staff's word is the result, even in a duel of their own.
          submit={duel.viewer.isStaff ? t('Publish result') : t('Send the report')}
          save={(body) => changeDuel(duel, 'PUT /duels/:id/result', { body }).then(close)}
        />
      )}
    </DialogButton>
  )
}

/** At least one side has reported. */
export default function ReportStep({ duel, side }: SideProps) {
  const own = duel.reports[side]
  const theirs = duel.reports[otherSide(side)]
  const theirName = nameOf(duel, otherSide(side))
  const { isCaptain } = duel.viewer
  const clock = duel.standsAt ? { label: t('Stands in'), to: duel.standsAt } : undefined
  const confirm = (report: Score) =>
    changeDuel(duel, 'PUT /duels/:id/result', { body: { ...resultOf(report), entryIds: seenEntryIds(duel) } })

  let title = t('The reports differ')
  if (!theirs) title = t('Waiting for {team} to confirm', { team: theirName })
  if (!own) title = isCaptain ? t('Is this score right?') : t('Your captain must confirm the score')
  return (
    <Step title={title} isOwn={isCaptain && !own} clock={clock}>
      <Reports duel={duel} />
      {isCaptain && (
        <div className="flex flex-wrap gap-2 *:grow">
          {theirs && (
            <Button variant={own ? 'secondary' : 'primary'} icon={Check} onClick={() => confirm(theirs)}>
              {own ? t('Accept their score') : t('Confirm the score')}
            </Button>
          )}
          <ReportButton
            key={own?.reportedAt}
            duel={duel}
            side={side}
            label={own ? t('Change your report') : t('Report another score')}
          />
        </div>
      )}
      {clock && <Hint>{t('A report that is not answered in time becomes the result.')}</Hint>}
      {duel.room && (
        <Fold title={t('Lobby code')}>
          <LobbyCode duel={duel} />
        </Fold>
      )}
    </Step>
  )
}
