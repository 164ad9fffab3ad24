const PADDING: Record<string, string> = { 1: 'px-[0.095em]', 7: 'px-[0.045em]' }

/** Rajdhani has no tabular figures, so its two narrow ones are padded to line up in a column or a countdown. */
export function Digits({ value }: { value: string | number }) {
  return (
    <span className="whitespace-nowrap [font-kerning:none]">
      {[...String(value)].map((character, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a digit has no identity but its place
        <span key={place} className={PADDING[character]}>
          {character}
        </span>
      ))}
    </span>
  )
}
