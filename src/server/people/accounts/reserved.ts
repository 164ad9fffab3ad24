import { foldName } from '#rules/names.ts'

const WORDS = 'assemble|admin|administrator|operator|moderator|support|helpdesk|official|staff'

/** Digits that pass for letters. A capital I passes for an l, so the two count as one. */
const SHAPES: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', l: 'i' }
const byShape = (text: string) => text.replace(/./g, (shape) => SHAPES[shape] ?? shape)

const RESERVED = new RegExp(byShape(`^(team)?(${WORDS})+(team)?$`))

/** Whether a username would pass for the site's own, whatever its decoration. */
export const isReserved = (username: string) => RESERVED.test(byShape(foldName(username)))
