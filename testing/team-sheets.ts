export const FORM_HEADINGS = [
  'Team Name',
  'WhatsApp Number',
  ...[1, 2, 3, 4].flatMap((place) => [`Player ${place} IGN`, `Player ${place} UID`]),
  'College',
]

export const uidOf = (number, place) => String(5_300_000_000 + number * 10 + place)

/** The cells of a made-up squad's answer to a form. */
export const formRow = (number, name = `Squad ${number}`) => [
  name,
  String(9_100_000_000 + number),
  ...[1, 2, 3, 4].flatMap((place) => [`S${number}xP${place}`, uidOf(number, place)]),
  'Sunrise College',
]

export const formRows = (count) => Array.from({ length: count }, (_, index) => formRow(index + 1))

export const formSheet = (rows, headings = FORM_HEADINGS) => [headings, ...rows].map((cells) => cells.join()).join('\n')

function send(call, cup, content, options) {
  const body = new FormData()
  if (options) body.set('options', JSON.stringify(options))
  body.set('file', new File([content], 'teams'))
  return cup.host.try(call, { params: { id: cup._id }, body })
}

export const importTeams = (cup, content, options = undefined) =>
  send('POST /tournaments/:id/entries-sheet', cup, content, options)

export const previewTeams = async (cup, content, options = undefined) =>
  (await send('POST /tournaments/:id/entries-sheet-preview', cup, content, options)).data
