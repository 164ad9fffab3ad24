import { UserPlus } from 'lucide-react'
import { useState } from 'react'
import { idKindOf } from '#rules/player-ids.ts'
import { Button } from '#ui/button.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { PlayerIdField } from '#ui/form/player-id-field.tsx'
import { isRowFilled, nameField, rowsOf, type SquadShape, uidField } from './squad-values.ts'

function labelsOf(row: number, { game, size, substitutes }: SquadShape, firstIsOwn: boolean) {
  const { noun } = idKindOf(game)
  if (row === 0 && firstIsOwn) return { name: 'Your in-game name', uid: `Your ${noun}` }
  if (row < size) return { name: `Player ${row + 1} name`, uid: `Player ${row + 1} ${noun}` }
  if (substitutes === 1) return { name: 'Substitute name', uid: `Substitute ${noun}` }
  const number = row - size + 1
  return { name: `Substitute ${number} name`, uid: `Substitute ${number} ${noun}` }
}

/** A name and a UID for each player. Substitutes are shown once they are asked for, or filled in. */
export function SquadFields({ shape, firstIsOwn }: { shape: SquadShape; firstIsOwn: boolean }) {
  const [values] = useValues()
  const rows = rowsOf(shape)
  const filled = rows.findLastIndex((row) => isRowFilled(values, row)) + 1
  const [shown, setShown] = useState(shape.size)
  if (filled > shown) setShown(filled)
  return (
    <>
      {rows.slice(0, shown).map((row) => {
        const labels = labelsOf(row, shape, firstIsOwn)
        return (
          <div key={row} className="grid grid-cols-2 items-start gap-3">
            <TextField name={nameField(row)} label={labels.name} autoCapitalize="none" spellCheck={false} />
            <PlayerIdField game={shape.game} name={uidField(row)} label={labels.uid} />
          </div>
        )
      })}
      {shown < rows.length && (
        <Button variant="quiet" icon={UserPlus} className="justify-self-start" onClick={() => setShown(shown + 1)}>
          Add a substitute
        </Button>
      )}
    </>
  )
}
