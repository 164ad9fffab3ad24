import { TriangleAlert } from 'lucide-react'
import { joined, type Words } from '#rules/messages.ts'
import { say, t } from '#ui/language.tsx'

/** A team's card as it was cut from the screenshots, and why it needs a look. */
export function ReadCard({ place, crops, doubts }: { place: number; crops: string[]; doubts: Words[] }) {
  return (
    <div className="stack gap-1.5">
      {crops.map((crop) => (
        <img
          key={crop}
          src={crop}
          alt={t('Place {place} on the screenshot', { place })}
          className="w-full rounded-md"
        />
      ))}
      {doubts.length > 0 && (
        <p className="flex gap-2 text-accent text-sm">
          <TriangleAlert size={18} className="shrink-0" />
          {say(joined(doubts))}
        </p>
      )}
    </div>
  )
}
