export function Progress({ done, total, label }: { done: number; total: number; label: string }) {
  // The step that is under way counts for half, so that the bar is never empty.
  const percent = Math.round(((done + 0.5) / total) * 100)
  return (
    <div role="status" className="stack gap-1.5 text-sm">
      {label}
      <div className="h-1.5 overflow-hidden rounded-md bg-raised">
        <div className="h-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
      </div>
    </div>
  )
}
