declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex its partner in a matching of greatest weight, or -1. */
  export default function blossom(
    edges: [first: number, second: number, weight: number][],
    maxCardinality?: boolean,
  ): number[]
}
