import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import type { Input } from '#app/api.ts'
import { type Me, useMe } from '#app/me.ts'
import { OnwardButton, Page } from '#app/page.tsx'
import { change } from '#app/queries.ts'
import { LinkButton, TextLink } from '#ui/button.tsx'
import { Card, Section, Stat } from '#ui/card.tsx'
import { LinkField, SelectField, TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { PhoneField } from '#ui/form/phone-field.tsx'
import { Loaded } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { GameProfiles } from '../game-profiles/game-profiles.tsx'
import { PlayerCard } from './player-card.tsx'
import { type Detail, SECTIONS, type SectionName, savedText } from './sections.ts'

const STEPS = { personal: 'PERSONAL', education: 'EDUCATIONAL', gaming: 'GAMING' }
const stepPath = (step: SectionName) => `/Personalinfo?step=${step}`
const NEXT = { personal: stepPath('education'), education: stepPath('gaming'), gaming: '/GameCard' }

/** A part of the profile, beside the card that it builds. */
function ProfilePage({ children }: { children: (me: Me) => ReactNode }) {
  return (
    <Page title="Your profile">
      <Loaded query={useMe()}>
        {(me) => (
          <div className="stack items-start gap-8 lg:grid-cols-[minmax(0,44rem)_20rem] lg:justify-center lg:gap-12">
            <div className="stack gap-4">{children(me)}</div>
            <PlayerCard me={me} />
          </div>
        )}
      </Loaded>
    </Page>
  )
}

export function Wizard() {
  const step = useChoice('step', ['personal', 'education', 'gaming'], 'personal')
  return (
    <ProfilePage>
      {(me) => (
        <>
          <Tabs label="Steps" param="step" value={step} options={STEPS} />
          <SectionForm key={step} me={me} section={step} />
          <LinkButton variant="quiet" to={NEXT[step]}>
            Skip for Now
          </LinkButton>
        </>
      )}
    </ProfilePage>
  )
}

function SectionForm({ me, section }: { me: Me; section: SectionName }) {
  const { fields, schema, call } = SECTIONS[section]
  const navigate = useNavigate()
  return (
    <Form
      schema={schema}
      defaults={savedText(me, section)}
      prepare={({ youtube, discord, twitch, other, ...values }) =>
        section === 'gaming' ? { ...values, socialLinks: { youtube, discord, twitch, other } } : values
      }
      fieldOf={(path) => path.at(-1)}
      draft={`profile ${section}`}
      submit="Save & Continue"
      onSubmit={async (body) => {
        await change(call, { params: { userId: me._id }, body } as Input<typeof call>)
        await navigate(NEXT[section])
      }}
    >
      <div className="stack gap-4 sm:grid-cols-2">
        {Object.entries(fields).map(([name, detail]) => (
          <DetailField key={name} name={name} {...detail} />
        ))}
      </div>
    </Form>
  )
}

function DetailField({ kind, options, autoComplete = 'off', ...field }: Detail & { name: string }) {
  if (options) return <SelectField {...field} options={[{ value: '', label: 'Choose' }, ...options]} />
  if (kind === 'phone') return <PhoneField {...field} />
  if (kind === 'link') return <LinkField {...field} />
  return <TextField {...field} autoComplete={autoComplete} inputMode={kind === 'number' ? 'numeric' : 'text'} />
}

export function InfoCard({ section }: { section: SectionName }) {
  const { title, fields } = SECTIONS[section]
  const edit = (
    <LinkButton icon={Pencil} to={stepPath(section)}>
      Edit
    </LinkButton>
  )
  return (
    <ProfilePage>
      {(me) => (
        <Section title={title} action={edit}>
          <Card>
            <dl className="grid grid-cols-2 gap-4">
              {Object.entries(savedText(me, section)).map(([name, text]) => (
                <Stat key={name} label={fields[name]?.label ?? name}>
                  <span className="block font-normal font-sans text-base">
                    {text || <TextLink to={stepPath(section)}>Add</TextLink>}
                  </span>
                </Stat>
              ))}
            </dl>
          </Card>
        </Section>
      )}
    </ProfilePage>
  )
}

export function GameCard() {
  return (
    <ProfilePage>
      {() => (
        <>
          <GameProfiles />
          <OnwardButton>Continue</OnwardButton>
        </>
      )}
    </ProfilePage>
  )
}
