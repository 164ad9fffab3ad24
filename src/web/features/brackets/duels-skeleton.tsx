import { Skeleton } from '#ui/states.tsx'

export function DuelsSkeleton() {
  return <Skeleton rows={4} className="h-25" />
}
