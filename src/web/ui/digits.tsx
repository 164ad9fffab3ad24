/** Rajdhani has no tabular figures and its 1 is narrow, so a 1 is padded to line up in a column or a countdown. */
export function Digits({ value }: { value: string | number }) {
  return (
    <span className="whitespace-nowrap [font-kerning:none]">
      {[...String(value)].map((character, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a digit has no identity but its place
        <span key={place} className={character === '1' ? 'px-[0.1em]' : undefined}>
          {character}
        </span>
      ))}
    </span>
  )
}
