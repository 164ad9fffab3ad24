import { Ban } from 'lucide-react'
import { rich, t } from '#ui/language.tsx'

/** Under an entry, for the staff. It names whom the ban is of, where that is a player or the team under another name. */
export function BanMark({ ban, entryName }: { ban: { name: string; reason: string }; entryName: string }) {
  return (
    <p className="flex basis-full gap-2 pl-12 text-sm">
      <Ban size={16} className="mt-0.5 shrink-0 text-live" />
      <span className="min-w-0">
        <strong className="font-semibold text-live">
          {ban.name === entryName ? t('Banned') : rich('Under the ban of {name}', { name: <bdi>{ban.name}</bdi> })}
        </strong>
        <span className="text-muted">: {ban.reason}</span>
      </span>
    </p>
  )
}
