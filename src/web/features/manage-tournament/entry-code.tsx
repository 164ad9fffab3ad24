import { useCall } from '#app/queries.ts'
import { CopyButton } from '#ui/copy-button.tsx'

export function EntryCode({ tournamentId }: { tournamentId: string }) {
  const code = useCall('GET /tournaments/:id/entry-code', { params: { id: tournamentId } }).data?.entryCode
  return (
    <p className="-my-2 flex min-h-11 items-center gap-2 text-muted text-sm">
      <span className="shrink-0">Entry code</span>
      {code && (
        <>
          <span className="heading min-w-0 text-text text-xl">{code}</span>
          <CopyButton what="the entry code" text={code} />
        </>
      )}
    </p>
  )
}
