// One download for all that starts with a code, so that a weak signal cannot stop it between two steps.
export { CodeStep, ContactStep } from './code-steps.tsx'
export { ResetDone, ResetStep } from './recovery.tsx'
export { NameStep, PasswordStep } from './registration.tsx'
