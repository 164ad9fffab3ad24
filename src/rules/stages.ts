/** Every draw stores a seed, whatever its method. A stage that does not exist has not been drawn. */
export function isDrawn(stage: { drawSeed?: string | null } | undefined): boolean {
  return Boolean(stage?.drawSeed)
}
