import type { Game } from '#rules/games.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { NumberField, TextField } from './fields.tsx'

/** A player's id in a game, with the keyboard and the example of its kind. */
export function PlayerIdField({ game, name, label }: { game: Game; name: string; label: string }) {
  const { inputMode, placeholder } = idKindOf(game)
  if (inputMode === 'numeric') return <NumberField name={name} label={label} />
  return <TextField name={name} label={label} placeholder={placeholder} autoCapitalize="none" spellCheck={false} />
}
