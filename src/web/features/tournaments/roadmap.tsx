import type { DrawMethod } from '#rules/draw.ts'
import { describeDuelStage } from '#rules/duels/stage-words.ts'
import { isElimination, isHeadToHead } from '#rules/formats/names.ts'
import type { Mode } from '#rules/games.ts'
import { joined } from '#rules/messages.ts'
import { type Plan, roadmapOf, type StagePlan } from '#rules/plan.ts'
import { isDrawn } from '#rules/stages.ts'
import { Badge } from '#ui/badge.tsx'
import { say, t } from '#ui/language.tsx'
import { currentStage, isOver, type Tournament } from './tournament.ts'

type Stage = StagePlan & { drawMethod?: DrawMethod; drawSeed?: string | null }
type Unit = 'team' | 'player'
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
              {step.stage.day && <Badge>{t('Day {day}', { day: step.stage.day })}</Badge>}
              {step.position === now && <Badge tone="accent">{t('Now')}</Badge>}
            </p>
            <span className="h-1.5 rounded-full bg-link" style={{ width: `${100 * Math.sqrt(step.teams / most)}%` }} />
            <p className="text-muted text-sm">
              {say(joined(describeStage(step, steps, mode === 'solo' ? 'player' : 'team')))}
            </p>
          </div>
        </li>
      ))}
    </ol>
  )
}

function describeExit({ from, upTo }: Step['exits'][number], groups: number, stage: string): string {
  if (from === upTo) {
    return t('Place {place}{groups, plural, =1 {} other { of each}} goes to {stage}.', { place: from, groups, stage })
  }
  if (from === 1)
    return t('The top {upTo}{groups, plural, =1 {} other { of each}} go to {stage}.', { upTo, groups, stage })
  return t('Places {from} to {upTo}{groups, plural, =1 {} other { of each}} go to {stage}.', {
    from,
    upTo,
    groups,
    stage,
  })
}

function describeField(step: Step, unit: Unit): string[] {
  const { stage, teams, groups, pools } = step
  if (isHeadToHead(stage)) return [...describeDuelStage(step, unit)].map((sentence) => t('{sentence}.', { sentence }))
  const matches = stage.matches ?? 0
  const entrants =
    unit === 'player'
      ? t('{count, plural, one {# player} other {# players}}', { count: teams })
      : t('{count, plural, one {# team} other {# teams}}', { count: teams })
  const sentence = pools
    ? t(
        '{entrants} in {pools} pools, {perMatch} to a match, with one table{matches, plural, =0 {} one {, over # match} other {, over # matches}}.',
        { entrants, pools, perMatch: stage.poolsPerMatch ?? 0, matches },
      )
    : t(
        '{entrants} in {groups, plural, one {# group} other {# groups}}{matches, plural, =0 {} one {, over # match} other {, over # matches}}.',
        { entrants, groups, matches },
      )
  return [sentence]
}

function describeInvited(count: number, unit: Unit): string {
  return unit === 'player'
    ? t('Up to {count, plural, one {# invited player} other {# invited players}} here.', { count })
    : t('Up to {count, plural, one {# invited team} other {# invited teams}} here.', { count })
}

function describeStage(step: Step, steps: Step[], unit: Unit): (string | false)[] {
  const { stage, position, groups, wildCards, exits } = step
  const { invitedSlots = 0, headStart = [], rushPoints, drawSeed, drawMethod = 'random' } = stage
  const seeded = position === 1 ? t('Seeded by order of entry.') : t('Seeded by earlier rank.')
  const drawSentences = {
    random: t('Drawn at random, with seed {seed}.', { seed: drawSeed ?? '' }),
    snake: isHeadToHead(stage) ? seeded : t('Drawn as a snake, by earlier rank.'),
    manual: t('Drawn by hand.'),
  }
  return [
    ...describeField(step, unit),
    invitedSlots > 0 && describeInvited(invitedSlots, unit),
    wildCards > 0 && t('Up to {wildCards, plural, one {# wild card} other {# wild cards}} here.', { wildCards }),
    headStart.length > 0 && t('Head start by earlier rank: {points}.', { points: headStart.join(', ') }),
    ...exits.map((exit) =>
      describeExit(exit, Math.max(1, groups), steps[exit.stage - 1]?.stage.name ?? t('a later stage')),
    ),
    rushPoints
      ? t('Champion rush: reach {rushPoints} points, then win a match. If nobody does, the table decides.', {
          rushPoints,
        })
      : false,
    exits.length === 0 && !rushPoints && !isElimination(stage) && t('The table decides the winner.'),
    isDrawn(stage) && drawSentences[drawMethod],
  ]
}

export function TournamentRoadmap({ tournament }: { tournament: Tournament }) {
  const current = isOver(tournament) ? undefined : currentStage(tournament)
  return <Roadmap plan={tournament} mode={tournament.mode} now={current && tournament.stages.indexOf(current) + 1} />
}
