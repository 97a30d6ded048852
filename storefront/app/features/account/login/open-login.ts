import { createContext, use } from "react"

export interface LoginStep {
  name: "login" | "signup" | "code" | "forgot" | "confirm"
  email?: string
}

export type OpenLogin = (step: LoginStep) => void

export interface StepProps {
  email?: string
  goTo: OpenLogin
  onClose: () => void
}

export const OpenLoginContext = createContext<OpenLogin>(() => undefined)

export function useOpenLogin(): OpenLogin {
  return use(OpenLoginContext)
}
