import clsx from 'clsx'
import { LoaderCircle, type LucideIcon } from 'lucide-react'
import { type ComponentProps, type MouseEvent, useId, useState } from 'react'
import { Link } from './link.tsx'
import { toast } from './toast.tsx'

const VARIANTS = {
  primary: 'cut-3 bg-accent text-page hover:brightness-110',
  secondary: 'rounded-md border border-line bg-raised hover:border-edge',
  quiet: 'rounded-md text-muted hover:bg-raised hover:text-text',
}

export interface ButtonLook {
  /** One primary button to a view. */
  variant?: keyof typeof VARIANTS
  icon?: LucideIcon
}

export function buttonClass(variant: ButtonLook['variant'] = 'secondary', className?: string): string {
  const shape = 'heading inline-flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-2 px-3 py-1 text-lg'
  return clsx(
    shape,
    'transition aria-disabled:cursor-not-allowed aria-disabled:opacity-50',
    VARIANTS[variant],
    className,
  )
}

interface ButtonProps extends ButtonLook, Omit<ComponentProps<'button'>, 'onClick' | 'disabled'> {
  /** While a promise it returns is pending the button cannot be pressed again. A failure becomes a toast. */
  onClick?: () => unknown
  busy?: boolean
  /** Disables the button, and says why under it. */
  whyNot?: string
}

export function Button({ variant, icon: Icon, onClick, busy, whyNot, className, children, ...rest }: ButtonProps) {
  const [pending, setPending] = useState(false)
  const reasonId = useId()
  const working = busy || pending
  const Glyph = working ? LoaderCircle : Icon

  async function press(event: MouseEvent) {
    if (working || whyNot) return event.preventDefault()
    const work = onClick?.()
    if (!(work instanceof Promise)) return
    setPending(true)
    await work.catch((error: Error) => toast.error(error.message))
    setPending(false)
  }

  const button = (
    <button
      type="button"
      className={buttonClass(variant, className)}
      aria-disabled={working || Boolean(whyNot)}
      aria-describedby={whyNot && reasonId}
      onClick={press}
      {...rest}
    >
      {Glyph && <Glyph size={18} className={clsx('shrink-0', working && 'animate-spin')} />}
      {children}
    </button>
  )
  if (!whyNot) return button
  return (
    <div className="grid gap-2">
      {button}
      <p id={reasonId} className="text-center text-muted text-sm">
        {whyNot}
      </p>
    </div>
  )
}

export function LinkButton({
  variant,
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonLook & ComponentProps<typeof Link>) {
  return (
    <Link className={buttonClass(variant, className)} {...rest}>
      {Icon && <Icon size={18} className="shrink-0" />}
      {children}
    </Link>
  )
}

/** A row's or a card's title, which makes the whole of it a link. That must be `relative`. */
export function CoverLink({ className, ...rest }: ComponentProps<typeof Link>) {
  return <Link className={clsx('after:absolute after:inset-0 hover:underline', className)} {...rest} />
}

export function TextLink({ className, ...rest }: ComponentProps<typeof Link>) {
  return (
    <Link
      className={clsx('inline-flex min-h-11 items-center text-link underline underline-offset-4', className)}
      {...rest}
    />
  )
}
