import { type QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { type ContextType, createContext, type ReactNode, startTransition, use, useEffect, useState } from 'react'
import { Asleep } from '#ui/asleep.ts'
import { Toasts } from '#ui/toast.tsx'
import { sleep } from './live/reloader.ts'
import { whenOpened } from './openings.ts'

const LONGEST_OPENING_MS = 2000

const Wake = createContext(() => {})

interface Props {
  queryClient: QueryClient
  /** For a page that the server renders. */
  rendering?: ContextType<typeof Asleep>
  children: ReactNode
}

/** What is around every screen, in the browser and on the server. */
export function App({ queryClient, rendering, children }: Props) {
  const [asleep, setAsleep] = useState(rendering)
  // As a transition, so that what is on show stays until the code for the viewer's own parts has come.
  const [wake] = useState(() => () => startTransition(() => setAsleep(undefined)))
  useEffect(() => {
    if (!asleep) document.documentElement.removeAttribute('data-asleep')
  }, [asleep])
  return (
    <QueryClientProvider client={queryClient}>
      <Wake value={wake}>
        <Asleep value={asleep}>
          {children}
          {!asleep && <Toasts />}
        </Asleep>
      </Wake>
    </QueryClientProvider>
  )
}

/**
 * Stands beside a screen, and wakes the page once that has been taken over. For someone who is signed in it waits for
 * their own answers, so that the visitor's view gives way to theirs in one step, with no skeleton between.
 */
export function WakeWithScreen() {
  const wake = use(Wake)
  useEffect(() => {
    void Promise.race([whenOpened(), sleep(LONGEST_OPENING_MS)]).then(wake)
  }, [wake])
  return null
}
