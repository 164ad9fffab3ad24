import { TIE_BREAKS_OF } from '#rules/duels/record.ts'
import { swissRounds } from '#rules/duels/settings.ts'
import { longerRounds } from '#rules/duels/stage-words.ts'
import { FORMAT_LABELS } from '#rules/formats/names.ts'
import { roadmapOf } from '#rules/plan.ts'
import { tieBreakOrder } from '#rules/scoring.ts'
import { Section, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import type { Stage, Tournament } from '../tournaments/tournament.ts'

/** How each stage of a head-to-head tournament is played and ranked. */
export default function DuelRules({ tournament }: { tournament: Tournament }) {
  const { disputeMinutes } = tournament
  return (
    <>
      {roadmapOf(tournament).map(({ stage, teams }) => (
        <StageRules key={stage._id} stage={stage} teams={teams} />
      ))}
      {disputeMinutes > 0 && (
        <p className="text-muted text-sm">
          {t('A result can be disputed for {minutes, plural, one {# minute} other {# minutes}}.', {
            minutes: disputeMinutes,
          })}
        </p>
      )}
    </>
  )
}

function describeRanking({ format }: Stage): string {
  if (format !== 'roundRobin' && format !== 'swiss') return t('Those who go out in the same round share a rank.')
  return t('The table goes by duels won.')
}

function tieBreaksOf({ format, draws }: Stage) {
  if (format !== 'roundRobin' && format !== 'swiss') return []
  const rules = TIE_BREAKS_OF[format].filter((rule) => rule !== 'draws' || draws)
  return [...rules, 'decision' as const]
}

function StageRules({ stage, teams }: { stage: Stage; teams: number }) {
  const { format, mapPool } = stage
  const tieBreaks = tieBreaksOf(stage)
  return (
    <Section title={stage.name} className="border-line not-first:border-t not-first:pt-6">
      <dl className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat label={t('Format')}>{say(FORMAT_LABELS[format])}</Stat>
        <Stat label={t('A duel is')}>{t('Best of {bestOf}', { bestOf: stage.bestOf })}</Stat>
        {longerRounds(stage).map(({ name, bestOf }) => (
          <Stat key={say(name)} label={say(name)}>
            {t('Best of {bestOf}', { bestOf })}
          </Stat>
        ))}
        {format === 'swiss' && <Stat label={t('Rounds')}>{swissRounds(stage.rounds, teams)}</Stat>}
        {format === 'roundRobin' && (
          <Stat label={t('Two sides meet')}>{stage.legs === 2 ? t('Twice') : t('Once')}</Stat>
        )}
        {format === 'roundRobin' && (
          <Stat label={t('Draws##tied duels')}>{stage.draws ? t('Allowed##draws') : t('None##draws')}</Stat>
        )}
        {format === 'singleElimination' && (
          <Stat label={t('Third place')}>{stage.thirdPlace ? t('Played##third place') : t('Shared##third place')}</Stat>
        )}
        {format === 'doubleElimination' && (
          <Stat label={t('Grand final reset')}>{stage.grandFinalReset ? t('Yes') : t('No')}</Stat>
        )}
      </dl>
      {mapPool.length > 0 && (
        <div className="stack gap-1.5">
          <h3 className="caption text-muted">{t('Maps for the veto')}</h3>
          <ul className="flex flex-wrap gap-2">
            {mapPool.map((map) => (
              <li key={map} className="min-w-0 rounded-md bg-raised px-2.5 py-1 text-sm">
                {map}
              </li>
            ))}
          </ul>
        </div>
      )}
      <div className="stack gap-1.5 text-sm">
        <h3 className="caption text-muted">{t('Clocks')}</h3>
        <p>
          {t(
            'A side that is not ready {readyMinutes, plural, one {# minute} other {# minutes}} after the start goes to the referee.',
            { readyMinutes: stage.readyMinutes },
          )}
        </p>
        {mapPool.length > 0 && (
          <p>
            {t('A turn of the veto lasts {vetoSeconds, plural, one {# second} other {# seconds}}.', {
              vetoSeconds: stage.vetoSeconds,
            })}
          </p>
        )}
        <p>
          {t(
            'A reported score stands if the other side does not answer in {reportMinutes, plural, one {# minute} other {# minutes}}.',
            { reportMinutes: stage.reportMinutes },
          )}
        </p>
      </div>
      <div className="stack gap-1.5 text-sm">
        <h3 className="caption text-muted">{t('Ranking')}</h3>
        <p>{describeRanking(stage)}</p>
        {tieBreaks.length > 0 && <p>{t('Ties go by {order}.', { order: tieBreakOrder(tieBreaks) })}</p>}
      </div>
    </Section>
  )
}
