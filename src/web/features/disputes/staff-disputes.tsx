import { MessageSquare } from 'lucide-react'
import { change, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { answerInput } from '#contract/disputes.ts'
import { duelPath } from '#rules/paths.ts'
import { counted } from '#rules/words.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, RowCard, Rows, Section } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { currentStage, type Tournament } from '../tournaments/tournament.ts'
import { type Dispute, DisputeText } from './dispute.tsx'

export function StaffDisputes({ tournament, open }: { tournament: Tournament; open: number }) {
  const { _id: id } = tournament
  return (
    <>
      {open > 0 && (
        <Section title={`${counted(open, 'dispute')} open`}>
          <DisputeList id={id} status="open" />
        </Section>
      )}
      {currentStage(tournament) && (
        <Card className="py-1!">
          <Fold lazy title="All disputes">
            <DisputeList id={id} />
          </Fold>
        </Card>
      )}
    </>
  )
}

function DisputeList({ id, status }: { id: string } & Pick<Wire<'GET /tournaments/:id/disputes', 'query'>, 'status'>) {
  const query = usePages('GET /tournaments/:id/disputes', { params: { id }, query: { status, limit: 10 } })
  return (
    <PagedRows
      query={query}
      rowsOf={(page) => page.disputes}
      as={status ? RowCard : Rows}
      empty={<Empty icon={MessageSquare} title="No disputes" />}
    >
      {(dispute) => (
        <li key={dispute._id} className="py-3">
          <DisputeText dispute={dispute} title={`${dispute.name}: ${dispute.group} · ${dispute.match}`}>
            {dispute.status === 'open' && <AnswerDispute dispute={dispute} />}
          </DisputeText>
        </li>
      )}
    </PagedRows>
  )
}

function AnswerDispute({ dispute: { _id: id, name, matchId, duelId } }: { dispute: Dispute }) {
  return (
    <div className="flex flex-wrap gap-2">
      <LinkButton to={duelId ? duelPath(duelId) : `matches/${matchId}`}>Open the result</LinkButton>
      <FormButton
        button={{ label: 'Answer', title: `Answer ${name}` }}
        schema={answerInput}
        defaults={{ status: 'upheld' }}
        draft={`answer ${id}`}
        submit="Send the answer"
        onSubmit={(body) => change('PUT /disputes/:id/answer', { params: { id }, body })}
      >
        <SelectField
          name="status"
          label="Decision"
          hint="If they are right, correct the result too. The answer does not."
          options={[
            { value: 'upheld', label: 'They are right' },
            { value: 'dismissed', label: 'The result stands' },
          ]}
        />
        <TextArea name="answer" label="Your answer" rows={3} />
      </FormButton>
    </div>
  )
}
