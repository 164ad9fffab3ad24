/** `compact` leaves room for the rest of a phone's top bar. */
export function Logo({ compact }: { compact?: boolean }) {
  return (
    <span className="heading inline-flex items-center gap-2 whitespace-nowrap text-2xl tracking-widest">
      <img src="/favicon.svg" alt="" className="size-7" />
      <span className={compact ? 'max-sm:text-lg max-[24rem]:sr-only' : undefined}>ASSEMBLE</span>
    </span>
  )
}
