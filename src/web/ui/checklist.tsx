import { Circle, CircleCheck } from 'lucide-react'

export function Checklist({ items }: { items: { text: string; met: boolean }[] }) {
  return (
    <ul className="stack gap-1.5 text-sm">
      {items.map(({ text, met }) => (
        <li key={text} className={`flex gap-2 ${met ? 'text-success' : 'text-muted'}`}>
          {met ? <CircleCheck size={18} className="shrink-0" /> : <Circle size={18} className="shrink-0" />}
          <span className="sr-only">{met ? 'Done:' : 'To do:'}</span>
          {text}
        </li>
      ))}
    </ul>
  )
}
