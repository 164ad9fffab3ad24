import { bestPairs } from './best-pairs.ts'
import { clanTagOf, isLegible, scoreNames, shapeOf } from './likeness.ts'

type Player = { name: string; kills: number }

/** Team-mates share their tag, so it does not tell a substitute from the player on the bench. */
function shapesWithoutTag(read: readonly string[], known: readonly string[]): [string[], string[]] {
  const readShapes = read.map(shapeOf)
  const knownShapes = known.map(shapeOf)
  const tag = clanTagOf(knownShapes)
  const strip = (shape: string) => (shape.startsWith(tag) ? shape.slice(tag.length) : shape)
  return [readShapes.map(strip), knownShapes.map(strip)]
}

/** A card's players under the names by which their team knows them. Anyone else keeps the name that was read. */
export function creditPlayers(players: readonly Player[], known: readonly string[]): Player[] {
  const readNames = players.map(({ name }) => name)
  const [readShapes, knownShapes] = shapesWithoutTag(readNames, known)
  const pairs = bestPairs(scoreNames(readShapes, knownShapes))
  const names = pairs.map((index) => (index === undefined ? undefined : known[index]))

  // A name in an Indian script cannot be read, but can be the only one that is left.
  const leftOver = known.filter((name) => !names.includes(name))
  const unnamed = names.filter((name) => name === undefined)
  const [lastKnown] = leftOver
  if (leftOver.length === 1 && unnamed.length === 1 && lastKnown && !isLegible(lastKnown)) {
    names[names.indexOf(undefined)] = lastKnown
  }

  const credited: Player[] = []
  for (const [index, { name: asRead, kills }] of players.entries()) {
    const name = names[index] ?? asRead
    const isTaken = credited.some((other) => other.name === name)
    credited.push({ name: name && !isTaken ? name : `Player ${index + 1}`, kills })
  }
  return credited
}
