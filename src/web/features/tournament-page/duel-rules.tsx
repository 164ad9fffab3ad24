import { TIE_BREAKS_OF } from '#rules/duels/record.ts'
import { swissRounds } from '#rules/duels/settings.ts'
import { longerRounds } from '#rules/duels/stage-words.ts'
import { FORMAT_LABELS } from '#rules/formats/names.ts'
import { roadmapOf } from '#rules/plan.ts'
import { TIE_BREAK_NAMES } from '#rules/scoring.ts'
import { counted } from '#rules/words.ts'
import { Section, Stat } from '#ui/card.tsx'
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
        <p className="text-muted text-sm">A result can be disputed for {counted(disputeMinutes, 'minute')}.</p>
      )}
    </>
  )
}

function describeRanking({ format }: Stage): string {
  if (format !== 'roundRobin' && format !== 'swiss') return 'Those who go out in the same round share a rank.'
  return 'The table goes by duels won.'
}

function tieBreaksOf({ format, draws }: Stage): string[] {
  if (format !== 'roundRobin' && format !== 'swiss') return []
  const rules = TIE_BREAKS_OF[format].filter((rule) => rule !== 'draws' || draws)
  return [...rules.map((rule) => TIE_BREAK_NAMES[rule]), "the organizer's decision"]
}

function StageRules({ stage, teams }: { stage: Stage; teams: number }) {
  const { format, mapPool } = stage
  const tieBreaks = tieBreaksOf(stage)
  return (
    <Section title={stage.name} className="border-line not-first:border-t not-first:pt-6">
      <dl className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat label="Format">{FORMAT_LABELS[format]}</Stat>
        <Stat label="A duel is">Best of {stage.bestOf}</Stat>
        {longerRounds(stage).map(({ name, bestOf }) => (
          <Stat key={name} label={name}>
            Best of {bestOf}
          </Stat>
        ))}
        {format === 'swiss' && <Stat label="Rounds">{swissRounds(stage.rounds, teams)}</Stat>}
        {format === 'roundRobin' && <Stat label="Two sides meet">{stage.legs === 2 ? 'Twice' : 'Once'}</Stat>}
        {format === 'roundRobin' && <Stat label="Draws">{stage.draws ? 'Allowed' : 'None'}</Stat>}
        {format === 'singleElimination' && <Stat label="Third place">{stage.thirdPlace ? 'Played' : 'Shared'}</Stat>}
        {format === 'doubleElimination' && (
          <Stat label="Grand final reset">{stage.grandFinalReset ? 'Yes' : 'No'}</Stat>
        )}
      </dl>
      {mapPool.length > 0 && (
        <div className="stack gap-1.5">
          <h3 className="caption text-muted">Maps for the veto</h3>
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
        <h3 className="caption text-muted">Clocks</h3>
        <p>A side that is not ready {counted(stage.readyMinutes, 'minute')} after the start goes to the referee.</p>
        {mapPool.length > 0 && <p>A turn of the veto lasts {counted(stage.vetoSeconds, 'second')}.</p>}
        <p>A reported score stands if the other side does not answer in {counted(stage.reportMinutes, 'minute')}.</p>
      </div>
      <div className="stack gap-1.5 text-sm">
        <h3 className="caption text-muted">Ranking</h3>
        <p>{describeRanking(stage)}</p>
        {tieBreaks.length > 0 && <p>Ties go by {tieBreaks.join(', then ')}.</p>}
      </div>
    </Section>
  )
}
