import { type Setting, whyFixed } from '#rules/amendments.ts'
import { isDrawn } from '#rules/stages.ts'
import type { Values } from '#ui/form/form.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { progressOf } from './fixed.tsx'
import { playedOf } from './game-values.ts'
import { stageField } from './plan-values.ts'
import { TIE_BREAK_FIELDS } from './tournament-values.ts'

/** The settings that can become fixed while the form is open, with their controls. */
const CONTROLS: [Setting, string[]][] = [
  ['game', ['game', 'gameName', 'mode', 'teamSize']],
  ['lobbySize', ['lobbySize']],
  ['firstSlot', ['firstSlot']],
  ['checkInOpens', ['checkInOpens', 'checkInCloses']],
  ['scoring', ['scoring', 'points', 'killPoints', 'ownTieBreaks', ...TIE_BREAK_FIELDS]],
  ['disputeMinutes', ['disputeMinutes']],
]

function controlsOfDrawnStages({ stages }: Tournament, values: Values): string[] {
  const drawn = stages.filter(isDrawn)
  const controls = drawn.flatMap((stage, index) => {
    const own = Object.keys(values).filter((control) => control.startsWith(stageField(index, '')))
    // One that was drawn as the last can still say who goes on to a stage that is added.
    const open = stage.advancePerGroup === null ? stageField(index, 'advancePerGroup') : undefined
    return own.filter((control) => control !== open)
  })
  return Number(values.stageCount) < drawn.length ? [...controls, 'stageCount'] : controls
}

/** The stored values of controls that were changed and are now fixed, so that nobody can change them back. */
export function fixedReverts(tournament: Tournament, stored: Values, values: Values): Values {
  const progress = progressOf(tournament)
  const ofSettings = CONTROLS.flatMap(([setting, controls]) => (whyFixed(setting, progress) ? controls : []))
  // Stages that were typed for the other kind of game go back with the game.
  const isOtherKind = ofSettings.includes('game') && playedOf(values.game).headToHead !== tournament.headToHead
  const ofStages = isOtherKind
    ? Object.keys({ ...stored, ...values }).filter((control) => control.startsWith('stage'))
    : controlsOfDrawnStages(tournament, values)
  const fixed = [...ofSettings, ...ofStages]
  const changed = fixed.filter((control) => (values[control] ?? '') !== (stored[control] ?? ''))
  return Object.fromEntries(changed.map((control) => [control, stored[control] ?? '']))
}
