/** "Match 2", or "Match 2, game2.csv" where there are several files. */
export function titleOf({ label, file }: { label: string; file?: string | null }): string {
  return file ? `${label}, ${file}` : label
}
