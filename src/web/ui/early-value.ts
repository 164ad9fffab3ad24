import { useEffect, useEffectEvent, useRef } from 'react'
import { useAsleep } from './asleep.ts'

/**
 * On a weak signal, a control can be typed in or picked from before the page's code has come. This gives the control's
 * ref, and calls `onValue` as the page is taken over if it no longer has the `value` that it was sent with.
 */
export function useEarlyValue<Control extends { value: string }>(value: string, onValue: (value: string) => void) {
  const control = useRef<Control>(null)
  const asleep = useAsleep()
  const takeUp = useEffectEvent(() => {
    const early = control.current?.value ?? value
    if (asleep && early !== value) onValue(early)
  })
  useEffect(() => takeUp(), [])
  return control
}
