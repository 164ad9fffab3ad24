/** A list whose items may be made only when they are asked for. An array is one. */
export interface Sliceable<Item> {
  readonly length: number
  slice(start?: number, end?: number): Item[]
}

/** Like `map`, but converts only what is sliced. */
export function mapLazily<From, To>(list: Sliceable<From>, convert: (item: From, index: number) => To): Sliceable<To> {
  return {
    length: list.length,
    slice: (start = 0, end = list.length) => list.slice(start, end).map((item, index) => convert(item, start + index)),
  }
}
