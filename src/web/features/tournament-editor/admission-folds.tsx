import { ArrowUp, Plus, Trash2 } from 'lucide-react'
import { MOST_QUESTIONS, QUESTION_KINDS } from '#rules/admission.ts'
import { Button } from '#ui/button.tsx'
import { Fold } from '#ui/fold.tsx'
import { CheckField, SelectField, TextArea, TextField } from '#ui/form/fields.tsx'
import { useValue, useValues } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { questionField, questionOrder, withNewQuestion } from './question-values.ts'

const KIND_NAMES = {
  text: t('Text'),
  choice: t('Choice'),
  phone: t('Phone'),
  image: t('Picture'),
  agree: t('Box to tick'),
}
const KINDS = QUESTION_KINDS.map((value) => ({ value, label: KIND_NAMES[value] }))
const EXAMPLES: Record<string, string> = {
  text: t('Your college'),
  choice: t('Your year'),
  phone: t('WhatsApp number'),
  image: t('Your college ID'),
  agree: t('We play on phones only'),
}

/** Folded away, since most events need none of it. A fold's title says when it holds something. */
export function AdmissionFolds({ className }: { className?: string }) {
  const [values] = useValues()
  const questions = questionOrder(values).length
  const limits = [values.emailDomains, values.entryCode, values.unlisted].filter((text) => text?.trim()).length
  return (
    <div className={`-mb-2 divide-y divide-line border-line border-t ${className}`}>
      <Fold title={questions > 0 ? t('Questions ({count})', { count: questions }) : t('Questions')}>
        <Questions />
      </Fold>
      <Fold title={limits > 0 ? t('Limits on entry ({count})', { count: limits }) : t('Limits on entry')}>
        <p className="text-muted text-sm">{t('A change to these holds for new entries only.')}</p>
        <TextField
          name="emailDomains"
          label={t('Email domains')}
          placeholder={t('Any email')}
          autoCapitalize="none"
          spellCheck={false}
          hint={t("Such as iitb.ac.in, iitd.ac.in. The captain's email must be at one.")}
        />
        <TextField
          name="entryCode"
          label={t('Entry code')}
          placeholder={t('No code')}
          spellCheck={false}
          hint={t('Only those you give it to can enter.')}
        />
        <CheckField name="unlisted" label={t('Unlisted: only those with the link find it')} />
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
        {t(
          "The form already takes the team's name, its players and the captain's contact. Only your admins see the answers. A change holds for new entries only.",
        )}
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
        whyNot={
          order.length >= MOST_QUESTIONS
            ? t('You can ask up to {mostQuestions} questions.', { mostQuestions: MOST_QUESTIONS })
            : undefined
        }
        onClick={() => set(withNewQuestion(values))}
      >
        {t('Add a question')}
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
      aria-label={t('Settings of question {position}', { position })}
      className="stack min-w-0 gap-3 rounded-md bg-raised p-3 pb-1"
    >
      <div className="stack gap-3 sm:grid-cols-[minmax(0,1fr)_10rem]">
        <TextField
          name={questionField(number, 'label')}
          label={t('Question {position}', { position })}
          placeholder={EXAMPLES[kind]}
        />
        <SelectField name={questionField(number, 'kind')} label={t('Answer##noun')} options={KINDS} />
      </div>
      {kind === 'choice' && (
        <TextArea name={questionField(number, 'options')} label={t('Options')} rows={3} hint={t('One to a line.')} />
      )}
      <div className="-mt-2 flex items-center">
        <CheckField name={questionField(number, 'required')} label={t('Required')} className="grow" />
        {position > 1 && (
          <Button
            variant="quiet"
            icon={ArrowUp}
            aria-label={t('Move question {position} up', { position })}
            onClick={onMoveUp}
          />
        )}
        <Button
          variant="quiet"
          icon={Trash2}
          aria-label={t('Remove question {position}', { position })}
          onClick={onRemove}
        />
      </div>
    </fieldset>
  )
}
