export function Meter({ share, colour = 'bg-success' }: { share: number; colour?: string }) {
  return (
    <div className="h-1.5 overflow-hidden rounded-full bg-line">
      <div className={`h-full ${colour}`} style={{ width: `${100 * share}%` }} />
    </div>
  )
}
