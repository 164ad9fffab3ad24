import { createPortal } from 'react-dom'
import { toast as sonner, Toaster } from 'sonner'

export const toast = {
  success: (message: string) => void sonner.success(message, { duration: 2000 }),
  /** What the server said of a call that went well. */
  answer: ({ message }: { message: string }) => toast.success(message),
  /** For what went otherwise than asked, and takes longer to read. */
  notice: (message: string) => void sonner.info(message, { duration: 8000 }),
  // Calls that fail together for one reason show it once.
  error: (message: string, duration = 4000) => void sonner.error(message, { duration, id: message }),
}

export function Toasts() {
  const icons = '[&[data-type=error]_svg]:text-live [&[data-type=success]_svg]:text-success'
  // On a phone a toast slides over the tabs, and must not swallow a tap that was meant for them.
  const className = `cut-3 pointer-events-none! flex w-full items-center gap-3 border border-line bg-raised p-4 font-sans text-sm ${icons}`
  // Outside the root, which dialogs cover whole.
  return createPortal(
    <Toaster
      position="top-center"
      mobileOffset={{ top: 64 }}
      expand
      visibleToasts={20}
      toastOptions={{ unstyled: true, className }}
    />,
    document.body,
  )
}
