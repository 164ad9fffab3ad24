import clsx from 'clsx'

/** `compact` leaves room for the rest of a phone's top bar. Where that is too little, the name wraps out of sight. */
export function Logo({ compact }: { compact?: boolean }) {
  return (
    <span
      className={clsx(
        'heading inline-flex items-center gap-2 whitespace-nowrap text-2xl tracking-widest',
        compact && 'h-8 flex-wrap overflow-hidden',
      )}
    >
      <img src="/favicon.svg" alt="" className="my-0.5 size-7" />
      <span className={compact ? 'max-sm:text-lg max-[24rem]:sr-only' : undefined}>ASSEMBLE</span>
    </span>
  )
}
