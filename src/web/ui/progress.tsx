import { Meter } from './meter.tsx'

export function Progress({ done, total, label }: { done: number; total: number; label: string }) {
  return (
    <div role="status" className="stack gap-1.5 text-sm">
      {label}
      {/* The step that is under way counts for half, so that the bar is never empty. */}
      <Meter share={(done + 0.5) / total} colour="bg-accent" />
    </div>
  )
}
