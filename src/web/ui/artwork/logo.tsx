export function Logo() {
  return (
    <span className="heading inline-flex items-center gap-2 whitespace-nowrap text-2xl tracking-widest">
      <img src="/favicon.svg" alt="" className="size-7" />
      ASSEMBLE
    </span>
  )
}
