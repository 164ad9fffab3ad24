export function Screenshot({ url }: { url: string | null }) {
  if (!url) return null
  return (
    <a href={url} target="_blank" rel="noopener" className="block justify-self-start">
      <img
        src={url}
        alt="Open the screenshot"
        loading="lazy"
        className="h-28 max-w-full rounded-md border border-line object-contain"
      />
    </a>
  )
}
