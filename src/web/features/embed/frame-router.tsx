import { type ReactNode, useState } from 'react'
import { createPath, type Navigator, Router, type To } from 'react-router'
import { useAsleep } from '#ui/asleep.ts'

const addressOf = (to: To) => (typeof to === 'string' ? to : createPath(to))

/**
 * Lets the page change its own parameters, and opens any other page in a new tab. It adds nothing to the history, which a
 * frame shares with the site around it.
 */
export function FrameRouter({ children }: { children: ReactNode }) {
  const [address, setAddress] = useState(useAsleep()?.address ?? location.pathname + location.search)
  const [navigator] = useState((): Navigator => {
    function goTo(to: To): void {
      const url = new URL(addressOf(to), location.href)
      if (url.pathname !== location.pathname) return void open(url, '_blank', 'noopener')
      history.replaceState(null, '', url)
      setAddress(url.pathname + url.search)
    }
    return { createHref: addressOf, push: goTo, replace: goTo, go() {} }
  })
  return (
    <Router location={address} navigator={navigator}>
      {children}
    </Router>
  )
}
