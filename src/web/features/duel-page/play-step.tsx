import { t } from '#ui/language.tsx'
import { LobbyCode } from './lobby-code.tsx'
import { LobbyCodeButton, LobbyCodeForm } from './lobby-code-form.tsx'
import { ReportButton } from './report-step.tsx'
import { Hint, Step } from './step.tsx'
import { nameOf, type SideProps } from './use-duel.ts'

/** From the end of the veto to the first report. */
export default function PlayStep({ duel, side }: SideProps) {
  const { isCaptain } = duel.viewer
  const playsAlone = duel.tournament.mode === 'solo'
  const host = nameOf(duel, duel.hostSide)
  const postsCode = isCaptain && duel.hostSide === side
  // Some games need no code, so a score can be reported without one.
  const reportAnyway = isCaptain && (
    <ReportButton duel={duel} side={side} variant="quiet" label={t('Report the score')} />
  )
  if (!duel.room && postsCode) {
    return (
      <Step title={t('Make the lobby')} isOwn>
        <Hint>
          {t('You are the host. Make a lobby in the game, and post its code. Only the two sides and the staff see it.')}
        </Hint>
        <LobbyCodeForm duel={duel} />
        {reportAnyway}
      </Step>
    )
  }
  if (!duel.room) {
    return (
      <Step title={t('Waiting for the lobby code')}>
        <Hint>
          {playsAlone ? t('{host} makes the lobby.', { host }) : t('The captain of {host} makes the lobby.', { host })}{' '}
          {t('Its code appears here by itself.')}
        </Hint>
        {reportAnyway}
      </Step>
    )
  }
  return (
    <Step title={t('Join the lobby and play')} isOwn>
      <LobbyCode duel={duel} />
      <Hint>
        {t("Take a screenshot of each game's result.")}{' '}
        {isCaptain || playsAlone ? t('You report the score with it.') : t('The captains report the score with it.')}
      </Hint>
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {isCaptain && <ReportButton duel={duel} side={side} variant="primary" label={t('Report the score')} />}
        {postsCode && <LobbyCodeButton duel={duel} />}
      </div>
    </Step>
  )
}
