/** Apart from the reader, so that a page can check a file without loading that. */
export const MOST_SHEET_BYTES = 5 * 1024 * 1024
/** For the maker, which is open to visitors. */
export const MOST_MAKER_BYTES = 1024 * 1024
