import { CircleAlert, CircleCheck, Info } from 'lucide-react'
import { useSyncExternalStore } from 'react'
import { createPortal } from 'react-dom'
import { t } from './language.tsx'

// A library for this weighs 9 KB on every page. It cannot come later either, since many a toast says that the signal is gone.

const MOST_SHOWN = 20
const ICONS = {
  success: <CircleCheck size={20} className="shrink-0 text-success" />,
  notice: <Info size={20} className="shrink-0" />,
  error: <CircleAlert size={20} className="shrink-0 text-live" />,
}

interface Toast {
  key: string | number
  kind: keyof typeof ICONS
  message: string
}

/** The newest first. */
let shown: Toast[] = []
let count = 0
let redraw: (() => void) | undefined

function setShown(toasts: Toast[]): void {
  shown = toasts
  redraw?.()
}

function subscribe(listener: () => void): () => void {
  redraw = listener
  return () => {
    redraw = undefined
  }
}

/** One that ran out while its reader was in another app gets its time again when they are back. */
function endAfter(ending: Toast, durationMs: number): void {
  function end(): void {
    if (document.hidden)
      document.addEventListener('visibilitychange', () => endAfter(ending, durationMs), { once: true })
    else setShown(shown.filter((other) => other !== ending))
  }
  setTimeout(end, durationMs)
}

function show(kind: Toast['kind'], message: string, durationMs: number): void {
  count += 1
  // Calls that fail together for one reason show it once.
  const key = kind === 'error' ? message : count
  const added = { key, kind, message }
  const others = shown.filter((other) => other.key !== key)
  setShown([added, ...others].slice(0, MOST_SHOWN))
  endAfter(added, durationMs)
}

export const toast = {
  success: (message: string) => show('success', message, 2000),
  /** What the server said of a call that went well. */
  answer: ({ message }: { message: string }) => toast.success(message),
  /** For what went otherwise than asked, and takes longer to read. */
  notice: (message: string) => show('notice', message, 8000),
  error: (message: string, durationMs = 4000) => show('error', message, durationMs),
}

export function Toasts() {
  const toasts = useSyncExternalStore(subscribe, () => shown)
  // Outside the root, which dialogs cover whole. On a phone a toast lies over the tabs, and must not swallow their taps.
  return createPortal(
    <section
      aria-label={t('Messages')}
      aria-live="polite"
      className="stack pointer-events-none fixed inset-x-4 top-16 z-100 mx-auto gap-3 sm:top-6 sm:w-89"
    >
      {toasts.map(({ key, kind, message }) => (
        <p
          key={key}
          data-toast
          className="cut-3 flex animate-drop items-center gap-3 border border-line bg-raised p-4 text-sm"
        >
          {ICONS[kind]}
          <span>{message}</span>
        </p>
      ))}
    </section>,
    document.body,
  )
}
