import type { DrawMethod } from '#rules/draw.ts'
import { describeDuelStage } from '#rules/duels/stage-words.ts'
import { isElimination, isHeadToHead } from '#rules/formats/names.ts'
import type { Mode } from '#rules/games.ts'
import { type Plan, roadmapOf, type StagePlan } from '#rules/plan.ts'
import { isDrawn } from '#rules/stages.ts'
import { counted } from '#rules/words.ts'
import { Badge } from '#ui/badge.tsx'
import { currentStage, isOver, type Tournament } from './tournament.ts'

type Stage = StagePlan & { drawMethod?: DrawMethod; drawSeed?: string | null }
type Step = ReturnType<typeof roadmapOf<Stage>>[number]

/** Stages that are not drawn yet are shown as a full tournament would fill them. `now` is a position. */
export function Roadmap({ plan, mode, now }: { plan: Plan<Stage>; mode: Mode; now?: number }) {
  const steps = roadmapOf(plan)
  const most = Math.max(...steps.map(({ teams }) => teams))
  return (
    <ol className="stack">
      {steps.map((step) => (
        <li key={step.position} className="group flex gap-3">
          <div className="flex flex-col items-center">
            <span
              className={`heading cut-3 grid size-11 place-items-center text-2xl ${step.position === now ? 'bg-accent text-page' : 'bg-raised'}`}
            >
              {step.position}
            </span>
            <span className="w-0.5 grow bg-line group-last:hidden" />
          </div>
          <div className="stack min-w-0 flex-1 gap-1.5 pb-5 group-last:pb-0">
            <p className="flex flex-wrap items-center gap-2 font-semibold">
              {step.stage.name}
              {step.stage.day && <Badge>Day {step.stage.day}</Badge>}
              {step.position === now && <Badge tone="accent">Now</Badge>}
            </p>
            <span className="h-1.5 rounded-full bg-link" style={{ width: `${100 * Math.sqrt(step.teams / most)}%` }} />
            <p className="text-muted text-sm">
              {describeStage(step, steps, mode === 'solo' ? 'player' : 'team')
                .filter(Boolean)
                .join(' ')}
            </p>
          </div>
        </li>
      ))}
    </ol>
  )
}

function whoGoes({ from, upTo }: Step['exits'][number], ofEach: string): string {
  if (from === upTo) return `Place ${from}${ofEach} goes`
  return from === 1 ? `The top ${upTo}${ofEach} go` : `Places ${from} to ${upTo}${ofEach} go`
}

function describeField(step: Step, unit: string): string[] {
  const { stage, teams, groups, pools } = step
  if (isHeadToHead(stage)) return [...describeDuelStage(step, unit)].map((sentence) => `${sentence}.`)
  const { matches } = stage
  const field = pools ? `${pools} pools, ${stage.poolsPerMatch} to a match, with one table` : counted(groups, 'group')
  return [`${counted(teams, unit)} in ${field}${matches ? `, over ${counted(matches, 'match', 'matches')}` : ''}.`]
}

function describeStage(step: Step, steps: Step[], unit: string) {
  const { stage, position, groups, wildCards, exits } = step
  const { invitedSlots, headStart = [], rushPoints, drawSeed, drawMethod = 'random' } = stage
  const seeded = position === 1 ? 'Seeded by order of entry.' : 'Seeded by earlier rank.'
  const ofEach = groups > 1 ? ' of each' : ''
  const drawSentences = {
    random: `Drawn at random, with seed ${drawSeed}.`,
    snake: isHeadToHead(stage) ? seeded : 'Drawn as a snake, by earlier rank.',
    manual: 'Drawn by hand.',
  }
  return [
    ...describeField(step, unit),
    Boolean(invitedSlots) && `Up to ${counted(invitedSlots ?? 0, `invited ${unit}`)} here.`,
    wildCards > 0 && `Up to ${counted(wildCards, 'wild card')} here.`,
    headStart.length > 0 && `Head start by earlier rank: ${headStart.join(', ')}.`,
    ...exits.map((exit) => `${whoGoes(exit, ofEach)} to ${steps[exit.stage - 1]?.stage.name ?? 'a later stage'}.`),
    rushPoints && `Champion rush: reach ${rushPoints} points, then win a match. If nobody does, the table decides.`,
    exits.length === 0 && !rushPoints && !isElimination(stage) && 'The table decides the winner.',
    isDrawn(stage) && drawSentences[drawMethod],
  ]
}

export function TournamentRoadmap({ tournament }: { tournament: Tournament }) {
  const current = isOver(tournament) ? undefined : currentStage(tournament)
  return <Roadmap plan={tournament} mode={tournament.mode} now={current && tournament.stages.indexOf(current) + 1} />
}
