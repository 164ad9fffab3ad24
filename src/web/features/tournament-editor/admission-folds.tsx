import { ArrowUp, Plus, Trash2 } from 'lucide-react'
import { MOST_QUESTIONS, QUESTION_KINDS } from '#rules/admission.ts'
import { Button } from '#ui/button.tsx'
import { Fold } from '#ui/fold.tsx'
import { CheckField, SelectField, TextArea, TextField } from '#ui/form/fields.tsx'
import { useValue, useValues } from '#ui/form/form.tsx'
import { questionField, questionOrder, withNewQuestion } from './question-values.ts'

const KIND_NAMES = { text: 'Text', choice: 'Choice', phone: 'Phone', image: 'Picture', agree: 'Box to tick' }
const KINDS = QUESTION_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))
const EXAMPLES: Record<string, string> = {
  text: 'Your college',
  choice: 'Your year',
  phone: 'WhatsApp number',
  image: 'Your college ID',
  agree: 'We play on phones only',
}

/** Folded away, since most events need none of it. A fold's title says when it holds something. */
export function AdmissionFolds({ className }: { className?: string }) {
  const [values] = useValues()
  const questions = questionOrder(values).length
  const limits = [values.emailDomains, values.entryCode, values.unlisted].filter((text) => text?.trim()).length
  return (
    <div className={`-mb-2 divide-y divide-line border-line border-t ${className}`}>
      <Fold title={questions > 0 ? `Questions (${questions})` : 'Questions'}>
        <Questions />
      </Fold>
      <Fold title={limits > 0 ? `Limits on entry (${limits})` : 'Limits on entry'}>
        <p className="text-muted text-sm">A change to these holds for new entries only.</p>
        <TextField
          name="emailDomains"
          label="Email domains"
          placeholder="Any email"
          autoCapitalize="none"
          spellCheck={false}
          hint="Such as iitb.ac.in, iitd.ac.in. The captain's email must be at one."
        />
        <TextField
          name="entryCode"
          label="Entry code"
          placeholder="No code"
          spellCheck={false}
          hint="Only those you give it to can enter."
        />
        <CheckField name="unlisted" label="Unlisted: only those with the link find it" />
      </Fold>
    </div>
  )
}

function Questions() {
  const [values, set] = useValues()
  const order = questionOrder(values)
  const reorder = (numbers: string[]) => set({ questionOrder: numbers.join(' ') })

  function moveUp(number: string, index: number): void {
    const others = order.filter((other) => other !== number)
    reorder([...others.slice(0, index - 1), number, ...others.slice(index - 1)])
  }

  return (
    <>
      <p className="text-muted text-sm">
        The form already takes the team's name, its players and the captain's contact. Only your admins see the answers.
        A change holds for new entries only.
      </p>
      {order.map((number, index) => (
        <QuestionFields
          key={number}
          number={number}
          position={index + 1}
          onMoveUp={() => moveUp(number, index)}
          onRemove={() => reorder(order.filter((other) => other !== number))}
        />
      ))}
      <Button
        icon={Plus}
        whyNot={order.length >= MOST_QUESTIONS ? `You can ask up to ${MOST_QUESTIONS} questions.` : undefined}
        onClick={() => set(withNewQuestion(values))}
      >
        Add a question
      </Button>
    </>
  )
}

interface QuestionProps {
  number: string
  position: number
  onMoveUp: () => void
  onRemove: () => void
}

function QuestionFields({ number, position, onMoveUp, onRemove }: QuestionProps) {
  const kind = useValue(questionField(number, 'kind'))
  return (
    <fieldset
      aria-label={`Settings of question ${position}`}
      className="stack min-w-0 gap-3 rounded-md bg-raised p-3 pb-1"
    >
      <div className="stack gap-3 sm:grid-cols-[minmax(0,1fr)_10rem]">
        <TextField name={questionField(number, 'label')} label={`Question ${position}`} placeholder={EXAMPLES[kind]} />
        <SelectField name={questionField(number, 'kind')} label="Answer" options={KINDS} />
      </div>
      {kind === 'choice' && (
        <TextArea name={questionField(number, 'options')} label="Options" rows={3} hint="One to a line." />
      )}
      <div className="-mt-2 flex items-center">
        <CheckField name={questionField(number, 'required')} label="Required" className="grow" />
        {position > 1 && (
          <Button variant="quiet" icon={ArrowUp} aria-label={`Move question ${position} up`} onClick={onMoveUp} />
        )}
        <Button variant="quiet" icon={Trash2} aria-label={`Remove question ${position}`} onClick={onRemove} />
      </div>
    </fieldset>
  )
}
