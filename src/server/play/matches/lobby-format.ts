import { Refusal } from '#contract/refusals.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { points } from '#rules/formats/points.ts'
import type { LobbyFormat } from '#rules/formats/stage-format.ts'
import { shownStageName } from '#rules/shown-names.ts'

/** The matches of a head-to-head stage follow its duels, so nobody adds, removes or posts one by itself. */
export function refuseIfHeadToHead(stage: Stage): void {
  if (isHeadToHead(stage)) throw new Refusal('played_in_duels', { stage: shownStageName(stage.name) })
}

export function lobbyFormatOf(stage: Stage): LobbyFormat {
  refuseIfHeadToHead(stage)
  return points
}
