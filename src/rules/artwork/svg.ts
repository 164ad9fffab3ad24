export function svg(viewBox: string, layers: readonly string[]): string {
  const root = `xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" preserveAspectRatio="xMidYMid slice"`
  return `<svg ${root}>${layers.join('')}</svg>`
}

export function path(outline: string, fill: string): string {
  return outline && `<path d="${outline}" fill="${fill}"/>`
}

export function circle(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`
}

export function transformed(transform: string, content: string): string {
  return `<g transform="${transform}">${content}</g>`
}

/** Draws a right half and its mirror image. The nudge overlaps them, or antialiasing would leave a seam. */
export function mirrored(half: string, left: string, right = left): string {
  return half && transformed('matrix(-1 0 0 1 .4 0)', path(half, left)) + path(half, right)
}

/** A square of 64 units with the origin at its centre, so that parts can be mirrored. */
export function tile(background: string, layers: readonly string[]): string {
  return svg('-32 -32 64 64', [path('M-32-32h64v64h-64z', background), ...layers])
}
