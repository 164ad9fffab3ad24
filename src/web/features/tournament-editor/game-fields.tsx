import { DUEL_GAMES } from '#rules/duel-games.ts'
import { LARGEST_SIDE, MODE_NAMES, MODES } from '#rules/games.ts'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import { useValue, type Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { usualMapPool, vetoValues } from './duel-values.ts'
import { Amendable } from './fixed.tsx'
import { PLAYED, playedOf } from './game-values.ts'
import { PickField } from './pick-field.tsx'
import { inStage, stageIndexes, withDuelStages, withoutStages } from './plan-values.ts'

const SIDE_SIZES = Array.from({ length: LARGEST_SIDE }, (_, index) => String(index + 1))

const NO_LOBBY_SETTINGS = { lobbySize: '', firstSlot: '', scoring: '', ownTieBreaks: '', days: '' }

/** Stages do not carry over between lobbies and duels, and neither do one game's maps to another. */
function followingGame(picked: string, values: Values): Values {
  const before = playedOf(values.game)
  const { game, headToHead } = playedOf(picked)
  if (!headToHead) {
    return before.headToHead ? { ...withoutStages(values), ...NO_LOBBY_SETTINGS, mode: 'squad', stageCount: '1' } : {}
  }
  const teamSize = String(DUEL_GAMES[game].teamSize)
  if (!before.headToHead) {
    const knockout = withDuelStages(values, game, [{ name: '', format: 'singleElimination' }])
    return { ...knockout, ...NO_LOBBY_SETTINGS, teamSize }
  }
  const vetoes = stageIndexes(values).map((index) => inStage(index, vetoValues(usualMapPool(game))))
  return Object.assign({ teamSize }, ...vetoes)
}

/** For a grid of two columns. */
export function GameFields() {
  const { game, headToHead } = playedOf(useValue('game'))
  return (
    <Amendable setting="game">
      <PickField
        name="game"
        label={t('Game')}
        options={PLAYED}
        following={followingGame}
        className={headToHead || game === 'OTHER' ? 'col-span-2' : undefined}
      />
      {game === 'OTHER' && <TextField name="gameName" label={t('What the game is called')} className="col-span-2" />}
      {headToHead ? (
        <SelectField key="teamSize" name="teamSize" label={t('Players a side')} options={SIDE_SIZES} />
      ) : (
        <SelectField
          key="mode"
          name="mode"
          label={t('Mode')}
          options={MODES.map((value) => ({ value, label: say(MODE_NAMES[value]) }))}
        />
      )}
    </Amendable>
  )
}
