import { Briefcase, Camera, MessagesSquare, SquarePlay } from 'lucide-react'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'

const CHANNELS = [
  ['YouTube', SquarePlay],
  ['Instagram', Camera],
  ['LinkedIn', Briefcase],
  ['Discord', MessagesSquare],
] as const

/** The channels that the operator has set. */
export function SocialLinks({ className }: { className: string }) {
  return (
    <div className={`${className} empty:hidden`}>
      {CHANNELS.map(([name, icon]) => {
        const url = SITE.socialLinks[name]
        const label = t('Assemble on {channel}', { channel: name })
        return (
          url && (
            <LinkButton
              key={name}
              variant="quiet"
              icon={icon}
              to={url}
              target="_blank"
              aria-label={label}
              title={label}
            />
          )
        )
      })}
    </div>
  )
}
