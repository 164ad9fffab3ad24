import { Clock, Hourglass } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, useState } from 'react'
import { useFormContext } from 'react-hook-form'
import { z } from 'zod'
import { isRefusal } from '#app/api.ts'
import { useMe } from '#app/me.ts'
import { change } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { squadInput, type TypedPlayer, typedPlayersIn } from '#contract/squads.ts'
import { checkInWindow } from '#rules/check-in.ts'
import { type Game, hasProfiles } from '#rules/games.ts'
import { formatMoney } from '#rules/money.ts'
import { feeFor } from '#rules/terms.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { DraftForm } from '#ui/form/draft-form.tsx'
import { CheckField, TextField } from '#ui/form/fields.tsx'
import { useValue, type Values } from '#ui/form/form.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { deviceStore } from '#ui/storage.ts'
import { Countdown } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { awaitedContact, clearProgress } from '../accounts/progress.ts'
import {
  CodeStep,
  ContactField,
  ContinueWithGoogle,
  contactFault,
  ShortSignIn,
  sendShortCode,
  TermsLine,
} from '../accounts/short-sign-in.tsx'
import { useFormIsForReservedSlot } from '../entries/reserved-slot.ts'
import { SquadFields } from '../entries/squad-fields.tsx'
import { DECLARATION, playerFieldOf, playersIn, squadValues, uidField } from '../entries/squad-values.ts'
import { orderCall, type SeatRequest, toastEntered } from '../entries/take-seat.tsx'
import { TakeUidOut } from '../entries/take-uid-out.tsx'
import type { UsualSquad } from '../entries/usual-squad.ts'
import { AskGuardian } from '../privacy/ask-guardian.tsx'
import { AdmissionFields } from '../questions/admission-fields.tsx'
import { admissionBody, admissionFaults, admissionFieldOf, domainFault } from '../questions/admission-values.ts'
import { forgetPicturesIn } from '../questions/kept-pictures.ts'
import { EntryConditions } from '../tournaments/entry-conditions.tsx'
import { wildCardChoice } from '../tournaments/facts.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import { isFull, type Tournament } from '../tournaments/tournament.ts'
import { draftHasPlayers, draftOf, dropBlanksFromDraft, forgetDraft } from './draft.ts'
import { PasteSquad } from './paste-squad.tsx'

const entryInput = (game: Game) => z.object({ squad: squadInput.extend({ players: typedPlayersIn(game) }) })

interface Props {
  tournament: Tournament
  /** Given once the viewer is signed in. */
  usual?: UsualSquad
  /** They have just signed in with the form filled, so it is sent without another tap. */
  sendsAtOnce: boolean
  onSendsAtOnce: (sends: boolean) => void
}

export function EntryForm({ tournament, usual, sendsAtOnce, onSendsAtOnce }: Props) {
  const { _id: tournamentId, game, mode, teamSize, substitutes, emailDomains } = tournament
  const shape = { game, size: teamSize, substitutes }
  const isTeam = mode !== 'solo'
  const emailOnly = emailDomains.length > 0
  const [codeSentTo, setCodeSentTo] = useState(usual ? undefined : awaitedContact)
  const [wildCard, setWildCard] = useState(false)
  const [manages, setManages] = useState(usual?.callerPlays === false)
  const [ownUidTaken, setOwnUidTaken] = useState<TypedPlayer>()
  const { fee, full, mustDeclare } = termsOf(tournament, wildCard)
  const isReserved = useFormIsForReservedSlot(tournament, usual)
  const entryLabel = isReserved ? t('Take your reserved slot') : submitLabel(full, fee)
  const ownSquad = usual?.ledByAnother ? { ...usual, name: null } : usual

  function check(values: Values): Values {
    const faults = admissionFaults(tournament, values)
    const terms = termsOf(tournament, Boolean(values.wildCard))
    if (terms.mustDeclare && !values.declared) faults.declared = say(refusalMessage('declaration_needed'))
    const ofContact = usual
      ? undefined
      : (contactFault(values.contact, emailOnly) ?? domainFault(tournament, values.contact))
    return ofContact ? { ...faults, contact: ofContact } : faults
  }

  function fieldOf(path: string[], values: Values): string | undefined {
    const name = path.join('.')
    if (name === 'contact') return name
    if (name === 'squad.name') return 'teamName'
    return admissionFieldOf(path) ?? playerFieldOf(shape, path, values)
  }

  async function submit({ squad }: z.input<ReturnType<typeof entryInput>>, values: Values): Promise<boolean> {
    if (!usual) {
      setCodeSentTo(await sendShortCode(values.contact ?? ''))
      return false
    }
    const admission = await admissionBody(tournament, values)
    const request = { tournamentId, squad, wildCard: Boolean(values.wildCard), ...admission }
    setOwnUidTaken(undefined)
    await enterOrWait(request, termsOf(tournament, request.wildCard).full).catch((error) => {
      const isOwnUid = isRefusal('player_already_entered', error) && error.fields?.['squad.players.0.gameUid']
      if (isOwnUid && !values.manages && hasProfiles(game)) setOwnUidTaken(squad.players[0])
      throw error
    })
    forgetPicturesIn(values)
    return true
  }

  function followValues(values: Values): void {
    setWildCard(Boolean(values.wildCard))
    setManages(Boolean(values.manages))
  }

  function changeContact(): void {
    clearProgress('codeAwaited')
    setCodeSentTo(undefined)
  }

  /** Only a squad that they typed is sent at once. One that comes with the account, they have yet to see. */
  function signedInWithForm(): void {
    dropBlanksFromDraft(tournament)
    onSendsAtOnce(draftHasPlayers(tournament) && tournament.status !== 'upcoming')
  }

  if (codeSentTo && !usual) {
    return (
      <>
        <h3 className="heading text-2xl">{t('Enter your code')}</h3>
        <CodeStep contact={codeSentTo} onSignedIn={signedInWithForm} onBack={changeContact} />
      </>
    )
  }

  const players = (
    <>
      {isTeam && <TextField name="teamName" label={t('Team name')} />}
      {ownUidTaken && (
        <TakeUidOut tournament={tournament} player={ownUidTaken} onDone={() => setOwnUidTaken(undefined)} />
      )}
      <SquadFields shape={shape} firstIsOwn={!manages} />
      {isTeam && usual && <ManagesField />}
    </>
  )
  return (
    <>
      {!usual && (
        <DialogButton
          variant="quiet"
          className="-my-2"
          label={t('Entered before? Log in to fill this in')}
          title={t('Log in')}
        >
          {() => <ShortSignIn submit={t('Send me a code')} onSignedIn={() => dropBlanksFromDraft(tournament)} />}
        </DialogButton>
      )}
      <DraftForm
        schema={entryInput(game)}
        draft={draftOf(tournament)}
        store={deviceStore}
        onDiscard={() => forgetDraft(tournament)}
        defaults={{
          teamName: ownSquad?.name ?? '',
          manages: ownSquad?.callerPlays === false ? 'yes' : '',
          ...squadValues(shape, ownSquad?.players ?? []),
        }}
        prepare={(values) => ({
          squad: {
            name: isTeam ? (values.teamName ?? '') : undefined,
            players: playersIn(shape, values),
            callerPlays: !values.manages,
          },
        })}
        check={check}
        fieldOf={fieldOf}
        onValues={followValues}
        submit={usual ? entryLabel : t('Send me a code')}
        onSubmit={submit}
      >
        {isTeam ? (
          <PasteSquad
            shape={shape}
            ownUid={usual?.callerPlays ? usual.players[0]?.gameUid : undefined}
            takesPhone={!usual && !emailOnly}
          >
            {players}
          </PasteSquad>
        ) : (
          players
        )}
        {!usual && <ContactField emailOnly={emailOnly} />}
        <AdmissionFields tournament={tournament} />
        {tournament.wildCardEntryStatus && <CheckField name="wildCard" label={wildCardChoice(tournament)} />}
        {mustDeclare && <CheckField name="declared" label={DECLARATION} />}
        <WhatFollows tournament={tournament} wildCard={wildCard} isReserved={isReserved} />
        {!usual && <TermsLine />}
        {usual && sendsAtOnce && <SendAtOnce onSent={() => onSendsAtOnce(false)} />}
      </DraftForm>
      {!usual && <ContinueWithGoogle onSignedIn={signedInWithForm} />}
    </>
  )
}

/** Ticking it settles a refusal of the first row as not the viewer's own. */
function ManagesField() {
  const manages = useValue('manages')
  const { clearErrors } = useFormContext()
  useEffect(() => {
    if (manages) clearErrors(uidField(0))
  }, [manages, clearErrors])
  return <CheckField name="manages" label={t('I manage the team, and do not play')} />
}

function termsOf(tournament: Tournament, wildCard: boolean) {
  const fee = feeFor(tournament, wildCard)
  const full = wildCard ? tournament.wildCardsTaken >= tournament.wildCardSlots : isFull(tournament)
  return { fee, full, mustDeclare: fee > 0 && tournament.mode !== 'solo' }
}

function submitLabel(full: boolean, fee: number): string {
  if (full) return t('Wait for a slot')
  return fee > 0 ? t('Hold the slot and pay {fee}', { fee: formatMoney(fee) }) : t('Take the slot for free')
}

/** It asks for a slot even in a full tournament, where one may be reserved or have just been freed. */
async function enterOrWait(request: SeatRequest, agreedToWait: boolean): Promise<void> {
  try {
    const { status, pending } = await change(orderCall(request), { body: request })
    if (status === 'confirmed') toastEntered(pending)
  } catch (error) {
    if (!agreedToWait || !isRefusal('tournament_full', error)) throw error
    await change('POST /tournaments/:id/waitlist', { params: { id: request.tournamentId }, body: request })
    toast.success(t('You are on the waiting list'))
  }
}

interface WhatFollowsProps {
  tournament: Tournament
  wildCard: boolean
  isReserved: boolean
}

function WhatFollows({ tournament, wildCard, isReserved }: WhatFollowsProps) {
  const { fee, full } = termsOf(tournament, wildCard)
  const me = useMe().data
  return (
    <>
      {tournament.status === 'upcoming' && (
        <Notice icon={Clock}>
          {rich('Registration opens in {countdown}. What you type stays on this phone until then.', {
            countdown: <Countdown to={tournament.registrationOpensAt} />,
          })}
        </Notice>
      )}
      {full && !isReserved && (
        <Notice icon={Hourglass}>
          {t(
            'The slots are taken. If one is freed, we hold it for the next in line and tell them. Waiting costs nothing.',
          )}
        </Notice>
      )}
      {!isReserved && <RefundTerms terms={tournament} fee={fee} />}
      {fee === 0 && (
        <EntryConditions
          tournament={tournament}
          fee={0}
          needsApproval={tournament.needsApproval}
          checkIn={wildCard ? null : checkInWindow(tournament)}
        />
      )}
      {fee > 0 && me?.needsGuardian && <AskGuardian me={me} />}
    </>
  )
}

/** Sends the surrounding form as its own button would, so that a refusal shows at its field. */
function SendAtOnce({ onSent }: { onSent: () => void }) {
  const marker = useRef<HTMLSpanElement>(null)
  const send = useEffectEvent(() => {
    marker.current?.closest('form')?.requestSubmit()
    onSent()
  })
  useEffect(() => send(), [])
  return <span ref={marker} hidden />
}
