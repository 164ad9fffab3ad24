import { RoomCodes } from '../matches/match.tsx'
import type { DuelProps } from './use-duel.ts'

export function LobbyCode({ duel: { room } }: DuelProps) {
  if (!room) return null
  return <RoomCodes codes={{ 'Lobby code': room.roomId, ...(room.password && { Password: room.password }) }} />
}
