import { createContext, use } from 'react'

interface Rendering {
  /** In milliseconds. */
  at: number
  /** The path and the query. */
  address: string
}

/**
 * A page is asleep on the server, and in the browser until it has taken over that markup. Meanwhile both must show the
 * same: what a visitor in India saw when it was rendered.
 */
export const Asleep = createContext<Rendering | undefined>(undefined)

export const useAsleep = () => use(Asleep)

export const INDIA = 'Asia/Kolkata'

/** For `Intl`, which takes no zone to mean the viewer's own. */
export const useViewerZone = () => (useAsleep() ? INDIA : undefined)
