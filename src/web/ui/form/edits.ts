import type { Values } from './form.tsx'

// What a person has changed in a form of saved values, which others can change meanwhile.

/** The part that a control belongs to. A part, such as a list with numbered controls, is taken whole or not at all. */
export type PartOf = (control: string) => string

export interface Draft {
  typed: Values
  /** What was saved in those parts at the time. */
  over: Values
}

const itself: PartOf = (control) => control

const differing = (one: Values, other: Values) =>
  Object.keys({ ...one, ...other }).filter((control) => (one[control] ?? '') !== (other[control] ?? ''))

const pick = (values: Values, controls: string[]): Values =>
  Object.fromEntries(controls.map((control) => [control, values[control] ?? '']))

/** What has been saved since `earlier`, for the parts that this person has not touched. */
export function untouchedChanges(earlier: Values, saved: Values, values: Values, partOf = itself): Values {
  const touched = new Set(differing(earlier, values).map(partOf))
  const untouched = differing(earlier, saved).filter((control) => !touched.has(partOf(control)))
  return pick(saved, untouched)
}

export function draftOf(saved: Values, values: Values, partOf = itself): Draft | undefined {
  const changed = differing(saved, values)
  if (changed.length === 0) return undefined
  const touched = new Set(changed.map(partOf))
  const ofTouchedParts = Object.keys(saved).filter((control) => touched.has(partOf(control)))
  return { typed: pick(values, changed), over: pick(saved, ofTouchedParts) }
}

/** What was typed, without the parts that have been saved anew since. */
export function stillTyped({ typed, over }: Draft, saved: Values, partOf = itself): Values {
  const savedSince = new Set(differing(over, saved).map(partOf))
  const standing = Object.keys(typed).filter((control) => !savedSince.has(partOf(control)))
  return pick(typed, standing)
}

/** Whether a save since has taken the place of something typed. One that stored the same text has not. */
export function isOvertaken(draft: Draft, saved: Values, partOf = itself): boolean {
  const shown = { ...saved, ...stillTyped(draft, saved, partOf) }
  return Object.entries(draft.typed).some(([control, text]) => text !== (shown[control] ?? ''))
}

/** The fields to send, where the server keeps what is left out. `needed` ones go while blank too, to be refused. */
export function changedFields(saved: object, edited: object, needed: string[] = []): Record<string, unknown> {
  const before = new Map(Object.entries(saved))
  const isSent = ([field, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before.get(field) ?? '') || (value === '' && needed.includes(field))
  return Object.fromEntries(Object.entries(edited).filter(isSent))
}
