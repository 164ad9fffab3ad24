// One download for the whole of signing in, so that no step waits for its code.
export { CodeStep, ContactStep } from './code-steps.tsx'
export { PasswordLogin } from './login.tsx'
export { ResetDone, ResetStep } from './recovery.tsx'
export { NameStep, PasswordStep } from './registration.tsx'
export { SignInLayout } from './sign-in-layout.tsx'
