import { t } from '#ui/language.tsx'
import { RoomCodes } from '../matches/match.tsx'
import type { DuelProps } from './use-duel.ts'

export function LobbyCode({ duel: { room } }: DuelProps) {
  if (!room) return null
  return (
    <RoomCodes codes={{ [t('Lobby code')]: room.roomId, ...(room.password && { [t('Password')]: room.password }) }} />
  )
}
