import type { CustomerDetails } from "./checkout"
import { MIN_PASSWORD_LENGTH } from "./limits"
import type { OrderStatus, Turn } from "./order"

export const STAFF_ROLES = ["owner", "assistant"] as const

export type StaffRole = (typeof STAFF_ROLES)[number]

export type DeliveryDetails = Pick<CustomerDetails, "phone" | "city" | "address">

/** Whoever is signed in: a customer or a member of staff, never both. */
export interface Account {
  /** The id of Medusa's customer or user. */
  id: string
  role: "customer" | StaffRole
  email: string
  full_name: string
  avatar_url: string | null
  /** False for somebody who has only ever signed in with Google. */
  has_password: boolean
  /** Always empty for staff. */
  delivery: DeliveryDetails
}

export interface Login {
  email: string
  password: string
}

export interface SignUp extends Login {
  username: string
}

/** Signed in, or what has to happen first. */
export type SignInResult = { account: Account } | { next: "confirm_email" | "enter_code" }

export interface ProfileUpdate {
  full_name?: string
  /** Replaces all three details. */
  delivery?: DeliveryDetails
}

export interface PasswordChange {
  /** Needed if the account has a password. */
  current_password?: string
  password: string
}

export interface OwnOrder {
  number: number
  status: OrderStatus
  pickup: boolean
  /** Set where it says more than `status` does. */
  turn: Turn | null
  total: number
  created_at: string
  titles: string[]
  /** The last part of its link. `null` for an order that didn't come through the chat checkout. */
  token: string | null
}

export interface TeamMember {
  id: string
  email: string
  full_name: string
  role: StaffRole
}

export interface NewMember extends Pick<TeamMember, "email" | "role"> {
  full_name?: string
}

/** The pages that links in mail open, with the token after `#token=`. */
export const CONFIRM_PATH = "/account/confirm"
export const RESET_PATH = "/account/reset"

/** Added to the address that Google sign-in returns to: `ok`, or a key of `GOOGLE_ERRORS`. */
export const GOOGLE_PARAMETER = "google"

export const GOOGLE_ERRORS = {
  cancelled: /* i18n */ "Signing in with Google was cancelled.",
  unverified: /* i18n */ "Google has not verified this e-mail address.",
  unvouched:
    /* i18n */ "This address has an account already. Sign in with its password, or reset that.",
  staff: /* i18n */ "Staff sign in with their password.",
  failed: /* i18n */ "An unexpected error occurred with Google sign in",
} as const

export type GoogleOutcome = "ok" | keyof typeof GOOGLE_ERRORS

export const ACCOUNT_MESSAGES = {
  passwordTooShort: `The password must have at least ${MIN_PASSWORD_LENGTH} characters.`,
  avatarNotAnImage: /* i18n */ "Please select an image file.",
  avatarTooLarge: /* i18n */ "File size must be less than 5MB.",
} as const

/** How long a link for a new password works. Medusa fixes this. */
export const RESET_MINUTES = 15
