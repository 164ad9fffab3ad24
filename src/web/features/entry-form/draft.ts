import type { Values } from '#ui/form/form.tsx'
import { deviceStore } from '#ui/storage.ts'
import { forgetPicturesIn } from '../questions/kept-pictures.ts'
import type { Tournament } from '../tournaments/tournament.ts'

// The draft is on the device and not in the tab, which a cheap phone discards while its owner reads the code.

export const draftOf = ({ _id }: Tournament) => `entry ${_id}`

const keyOf = (tournament: Tournament) => `draft ${draftOf(tournament)}`

export function forgetDraft(tournament: Tournament): void {
  forgetPicturesIn(deviceStore.read<Values>(keyOf(tournament)) ?? {})
  deviceStore.write(keyOf(tournament), undefined)
}

const draftFields = (tournament: Tournament) => Object.entries(deviceStore.read<Values>(keyOf(tournament)) ?? {})

export function draftHasPlayers(tournament: Tournament): boolean {
  return draftFields(tournament).some(([field, text]) => /^uid\d$/.test(field) && text)
}

/** Lets the squad of whoever signs in show through the draft, unless that has a UID, and so a squad of its own. */
export function dropBlanksFromDraft(tournament: Tournament): void {
  if (draftHasPlayers(tournament)) return
  const filled = draftFields(tournament).filter(([field, text]) => text && !/^(teamName|name\d)$/.test(field))
  deviceStore.write(keyOf(tournament), Object.fromEntries(filled))
}
