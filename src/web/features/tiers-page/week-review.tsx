import { CalendarCheck, Info } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { dayOf, namesOf } from '#rules/messages.ts'
import { consolePath } from '#rules/paths.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { Effects, Previewed } from '#ui/effects.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Ladder } from '../tiers/ladders.ts'
import { MoveList } from './move-list.tsx'

/** What awaits the staff: a difference after a correction, a week's moves, and tiers that have no scrims. */
export function WeekReview({ ladder: { _id: id, organizationId, isAutomatic } }: { ladder: Ladder }) {
  const review = useCall('GET /ladders/:id/review', { params: { id } }).data
  if (!review) return null
  const { awaitedWeek, unfinished, differingWeek, tiersWithoutSeries } = review
  const icon = <CalendarCheck className="shrink-0 text-accent" />
  return (
    <>
      {(awaitedWeek || differingWeek) && (
        <RowCard>
          {differingWeek && (
            <Row
              wide
              picture={icon}
              title={t('The week of {day} now gives other moves', { day: dayOf(differingWeek) })}
              detail={t('Its tables have changed since. Nobody moves unless you apply the difference.')}
            >
              <DialogButton variant="primary" label={t('See the difference')} title={t('The difference')}>
                {(close) => <Preview id={id} week={differingWeek} confirm={t('Apply the difference')} close={close} />}
              </DialogButton>
            </Row>
          )}
          {awaitedWeek && (
            <Row
              wide
              picture={icon}
              title={t('The week of {day} is over', { day: dayOf(awaitedWeek) })}
              detail={
                isAutomatic
                  ? t('Its moves are made once all its lobbies are finished. You can make them sooner.')
                  : t('Nobody moves until you confirm.')
              }
            >
              <ConfirmButton
                label={t('Skip')}
                title={t('Skip the week of {day}?', { day: dayOf(awaitedWeek) })}
                consequence={t('Nobody goes up or down for that week. This cannot be undone.')}
                confirm={t('Skip it')}
                onConfirm={() =>
                  change('POST /ladders/:id/skipped-weeks', { params: { id }, body: { week: awaitedWeek } }).then(
                    toast.answer,
                  )
                }
              />
              <DialogButton
                variant={differingWeek ? 'secondary' : 'primary'}
                label={t('See the moves')}
                title={t('Moves for the week of {day}', { day: dayOf(awaitedWeek) })}
              >
                {(close) => <Preview id={id} week={awaitedWeek} confirm={t('Make the moves')} close={close} />}
              </DialogButton>
            </Row>
          )}
        </RowCard>
      )}
      {unfinished[0] && (
        <Notice icon={Info}>
          <p>
            {t(
              'That week has {count, plural, one {# unfinished lobby} other {# unfinished lobbies}}. One with a fee or prizes waits for you to finish it.',
              { count: unfinished.length },
            )}
          </p>
          <TextLink to={consolePath(unfinished[0]._id)}>{t('Open {name}', { name: unfinished[0].name })}</TextLink>
        </Notice>
      )}
      {tiersWithoutSeries.length > 0 && (
        <Notice icon={Info}>
          <p>
            {t('No scrims count for {names}. Tick a tier when you start or edit a series.', {
              names: namesOf(tiersWithoutSeries),
            })}
          </p>
          <TextLink to={`/organize/scrims?organization=${organizationId}`}>{t('New scrims')}</TextLink>
        </Notice>
      )}
    </>
  )
}

/** A refusal loads the preview again, so the dialog stays open on the moves as they now are. */
function Preview({ id, week, confirm, close }: { id: string; week: string; confirm: string; close: () => void }) {
  const query = useCall('POST /ladders/:id/moves-preview', { params: { id }, body: { week } })
  async function makeMoves(version: string): Promise<void> {
    toast.answer(await change('POST /ladders/:id/moves', { params: { id }, body: { week, version } }))
    close()
  }
  return (
    <Previewed query={query}>
      {({ moves, effects, version }) => (
        <>
          {moves.length > 0 && <MoveList moves={moves} />}
          <Effects effects={effects} />
          <Button variant="primary" onClick={() => makeMoves(version)}>
            {confirm}
          </Button>
        </>
      )}
    </Previewed>
  )
}
