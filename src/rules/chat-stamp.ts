const DATE = String.raw`\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}`
const TIME = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`

/** The date and time that a chat app puts before a message that is copied or exported. */
export const STAMP = new RegExp(
  String.raw`^(?:\[[^\]]{0,24}\d[:.]\d\d[^\]]{0,24}\]|${DATE}(?:,? ${TIME})?|\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?)(?: -)? ?`,
  'i',
)
