import { LOCALE } from './language.tsx'
/** "2 Jan", for an instant, in the viewer's zone. A day without a zone has `dayOf`. */
export const shortDateOf = (at: string) => new Date(at).toLocaleDateString(LOCALE, { day: 'numeric', month: 'short' })
