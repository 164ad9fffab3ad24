import { CopyButton } from '#ui/copy-button.tsx'

export function AssembleUid({ uid, shownMs }: { uid: string; shownMs?: number }) {
  return (
    <p className="caption flex items-center gap-1 text-muted">
      ASSEMBLE UID: <span className="text-base text-text">{uid}</span>
      <CopyButton what="Assemble UID" text={uid} shownMs={shownMs} />
    </p>
  )
}
