import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { NewPushSubscription } from "#contract/push"
import { notAllowed } from "../../../errors"
import { OUTBOX } from "../../../modules/outbox"
import { subscribeToPush, vapidKeys } from "../../../workflows/accounts/push"
import { sessionOf } from "../../session"

export function GET(_: MedusaRequest, res: MedusaResponse): void {
  res.json({ public_key: vapidKeys().publicKey })
}

export async function POST(
  req: MedusaRequest<NewPushSubscription>,
  res: MedusaResponse,
): Promise<void> {
  const { id: session_id, auth_context } = sessionOf(req)
  if (auth_context?.actor_type !== "user")
    notAllowed(
      "Pushes end with their session, so subscribe with a session's cookie, not a token or a key.",
    )
  await subscribeToPush(req.scope, {
    ...req.validatedBody,
    user_id: auth_context.actor_id,
    session_id,
  })
  res.json({})
}

export async function DELETE(req: MedusaRequest, res: MedusaResponse): Promise<void> {
  await req.scope.resolve(OUTBOX).unsubscribe({ session_id: sessionOf(req).id })
  res.json({})
}
