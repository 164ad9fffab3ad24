import { SheetError } from '#rules/sheets/cells.ts'
import { readSheet } from '#rules/sheets/read-sheet.ts'

/** The faults come back as a value, since an error loses its fields between threads. */
export default function readSheetOrFaults(bytes: Uint8Array) {
  return readSheet(bytes).catch((error) => (error instanceof SheetError ? error.faults : Promise.reject(error)))
}
