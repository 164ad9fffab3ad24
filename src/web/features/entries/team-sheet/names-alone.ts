import type { Wire } from '#contract/calls.ts'

type Preview = Wire<'POST /tournaments/:id/entries-sheet-preview'>

/** Whether each line of the text was read as a new team's name, and as nothing else. */
export function isNamesAlone(text: string, { teams, faults, doubts, slotsLeft }: Preview): boolean {
  const lines = text.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || [])
  if (faults.length + doubts.length > 0 || teams.length !== lines.length || teams.length > slotsLeft) return false
  // "Soul, GodL, Blind" is read as one name, which is seldom meant.
  const mayHoldSeveral = lines.some((line) => /,.*,|\p{Nd}{7}/u.test(line))
  return !mayHoldSeveral && teams.every(({ name, outcome }, index) => outcome === 'new' && name === lines[index])
}
