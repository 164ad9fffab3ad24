import { PSEUDO_LETTER } from '../../scripts/messages/pseudo-language.ts'

/** Runs in the page. */
function measure(pseudoLetter) {
  const SLACK = 2
  const { scrollWidth, clientWidth } = document.documentElement
  const faults = scrollWidth > clientWidth ? [`Scrolls sideways by ${scrollWidth - clientWidth} px`] : []

  /** A line's box is taller than its letters, so only its middle has to be inside. */
  function isOutside(line, { left, right, top, bottom }) {
    const middle = (line.top + line.bottom) / 2
    return line.left < left - SLACK || line.right > right + SLACK || middle < top || middle > bottom
  }

  /** Whether a line leaves its control, or is cut by something that cannot be scrolled. */
  function isClipped(line, holder, control) {
    for (let element = holder; element !== document.body; element = element.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(element)
      const box = element.getBoundingClientRect()
      const isForScreenReaders = box.width <= 1 && display !== 'contents'
      if (isForScreenReaders || /auto|scroll/.test(overflowX + overflowY)) return false
      const mustHoldIt = element === control || overflowX !== 'visible'
      if (mustHoldIt && isOutside(line, box)) return true
    }
    return line.right > clientWidth + SLACK
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode
    const control = holder.closest('button, a, summary, label, th, [role="tab"]')
    if (!control || !pseudoLetter.test(data) || !holder.checkVisibility()) continue
    const range = document.createRange()
    range.selectNode(texts.currentNode)
    if ([...range.getClientRects()].some((line) => isClipped(line, holder, control))) faults.push(`Clips "${data}"`)
  }
  return [...new Set(faults)]
}

/** Sideways scrolling, and each label of a control that does not fit. A name that someone typed may be cut short. */
export const findBrokenLayout = (page) => page.evaluate(measure, PSEUDO_LETTER)
