/** What a change will do, in the server's sentences. */
export function Effects({ effects }: { effects: string[] }) {
  return (
    <ul className="stack list-disc gap-1.5 pl-5 text-muted">
      {effects.map((effect) => (
        <li key={effect}>{effect}.</li>
      ))}
    </ul>
  )
}
