import { ExternalLink } from 'lucide-react'
import { LinkButton } from '#ui/button.tsx'

/** Links that a user has given, each with the site that it really leads to. */
export function OutsideLinks({
  names,
  urls,
}: {
  names: Record<string, string>
  urls: Partial<Record<string, string | null>>
}) {
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {Object.entries(names).map(([key, name]) => {
        const url = urls[key]
        return (
          url && (
            <LinkButton
              key={key}
              icon={ExternalLink}
              to={url}
              target="_blank"
              rel="noopener nofollow ugc"
              className="max-w-full"
            >
              {name} <span className="font-normal font-sans text-muted text-sm">{new URL(url).hostname}</span>
            </LinkButton>
          )
        )
      })}
    </div>
  )
}
