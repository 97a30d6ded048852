export const PASSWORD_PROVIDER = "emailpass"
export const GOOGLE_PROVIDER = "google"

/** What the shop keeps in an auth identity's `app_metadata`. Medusa copies it into every token. */
export interface AppMetadata {
  customer_id?: string | null
  user_id?: string | null
  /** Changing it ends every session and token that was made before. */
  epoch?: string
  /** The account was made while no mail could be sent, so its address has never been proven. */
  confirmation_waived?: boolean
  /** An owner has made a link for a new password, whose use proves nothing about the address. */
  link_from_owner?: boolean
}

export interface Identity {
  id: string
  email: string
  appMetadata: AppMetadata
  /** The id of its provider identity for passwords, which every account has, if only an empty one. */
  passwordId: string
  hasPassword: boolean
}

/** The contents of a token or a session. */
export interface Credential {
  actor_type: string
  actor_id: string
  auth_identity_id: string
  app_metadata?: AppMetadata
}

/** Medusa believes a credential until it expires, whatever has happened to its account. */
export function isCredentialValid(
  credential: Credential,
  appMetadata: AppMetadata | undefined,
): boolean {
  const { actor_type, actor_id, app_metadata } = credential
  if (!appMetadata || appMetadata.epoch !== app_metadata?.epoch) return false
  if (actor_type !== "user" && actor_type !== "customer") return false
  const [own, other] =
    actor_type === "user"
      ? [appMetadata.user_id, appMetadata.customer_id]
      : [appMetadata.customer_id, appMetadata.user_id]
  // Refusing the other kind keeps a customer from accepting an invitation, and staff from signing up.
  return !other && (!actor_id || actor_id === own)
}
