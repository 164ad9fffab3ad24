import { InvalidArgumentError } from 'commander'
import { COLUMN_NAMES, type NamedColumns, type TableStart } from '#rules/sheets/column-names.ts'

/** Reads the value of `--columns`. A comma starts the next pair only before a word and "=", so a heading may have one. */
export function parseColumns(value: string, earlier: NamedColumns = {}): NamedColumns {
  const columns = { ...earlier }
  for (const pair of value.split(/,(?=\s*\w+\s*=)/)) {
    const [, given = '', heading = ''] = /^\s*(\w+)\s*=(.*)$/.exec(pair) ?? []
    const name = COLUMN_NAMES.find((name) => name === given.toLowerCase())
    if (!name) {
      throw new InvalidArgumentError(`Write column=Heading, where the column is one of: ${COLUMN_NAMES.join(', ')}.`)
    }
    columns[name] = heading.trim()
  }
  return columns
}

/** Shows the start of a table whose headings are not known, and how to name them. */
export function adviseColumns({ headings, rows }: TableStart): string[] {
  return [
    '',
    'The table starts like this:',
    ...[headings, ...rows].map((cells) => `  ${cells.join(' | ')}`),
    '',
    'Say which heading is which, and leave out match if there is only one:',
    '  --columns "team=HEADING,placement=HEADING,kills=HEADING,match=HEADING"',
  ]
}
