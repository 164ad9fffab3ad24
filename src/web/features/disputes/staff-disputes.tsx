import { MessageSquare } from 'lucide-react'
import { change, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { answerInput } from '#contract/disputes.ts'
import { duelPath } from '#rules/paths.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, RowCard, Rows, Section } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { SelectField, TextArea } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { currentStage, type Tournament } from '../tournaments/tournament.ts'
import { type Dispute, DisputeText } from './dispute.tsx'

export function StaffDisputes({ tournament, open }: { tournament: Tournament; open: number }) {
  const { _id: id } = tournament
  return (
    <>
      {open > 0 && (
        <Section title={t('{count, plural, one {# dispute} other {# disputes}} open', { count: open })}>
          <DisputeList id={id} status="open" />
        </Section>
      )}
      {currentStage(tournament) && tournament.status !== 'closed' && (
        <Card className="py-1!">
          <Fold lazy title={t('All disputes')}>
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
      empty={<Empty icon={MessageSquare} title={t('No disputes')} />}
    >
      {(dispute) => (
        <li key={dispute._id} className="py-3">
          <DisputeText
            dispute={dispute}
            title={`${dispute.name}: ${dispute.group} · ${say(shownMatchName(dispute.match))}`}
          >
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
      <LinkButton to={duelId ? duelPath(duelId) : `matches/${matchId}`}>{t('Open the result')}</LinkButton>
      <FormButton
        button={{ label: t('Answer##verb'), title: t('Answer {team}', { team: name }) }}
        schema={answerInput}
        defaults={{ status: 'upheld' }}
        draft={`answer ${id}`}
        submit={t('Send the answer')}
        onSubmit={(body) => change('PUT /disputes/:id/answer', { params: { id }, body })}
      >
        <SelectField
          name="status"
          label={t('Decision')}
          hint={t('If they are right, correct the result too. The answer does not.')}
          options={[
            { value: 'upheld', label: t('They are right') },
            { value: 'dismissed', label: t('The result stands') },
          ]}
        />
        <TextArea name="answer" label={t('Your answer')} rows={3} />
      </FormButton>
    </div>
  )
}
