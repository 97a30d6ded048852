import type { TeamMember } from "../account"
import type { AssistantAct } from "../assistants"
import type { Backup, BackupOverview } from "../backups"
import type { StaffSlide } from "../carousel"
import type { DemoSummary } from "../demo"
import type { ShopSettings } from "../shop"
import type { UrduText } from "../urdu-texts"
import type { Webhook, WebhookDelivery } from "../webhooks"
import type { Deletion, Download, Nothing } from "./answers"

export interface ShopRoutes {
  /** The settings, with the desk's. */
  "GET /admin/shop": { shop: ShopSettings }
  /**
   * Changes the settings that it names.
   *
   * `null` or an empty text clears a setting. Numbers may be in any spelling, and a social account
   * a name or a link. `logo` is the address of an upload.
   *
   * `cart_checkout` opens Medusa's carts. In `desk`, `order_mail` gets an e-mail for each new
   * order, and `cancel_unconfirmed` cancels orders that have been new for 7 days and have no
   * advance.
   */
  "POST /admin/shop": { shop: ShopSettings }
  /** What removing the demo would take, and what it would leave. */
  "GET /admin/demo": { demo: DemoSummary }
  /** Removes the demo, and counts what went. */
  "DELETE /admin/demo": { products: number; slides: number }
  /** The backups that this server keeps, and what is wrong with them or its disk. */
  "GET /admin/backups": BackupOverview
  /** Makes a backup. 202 if it is still being made after 10 seconds. */
  "POST /admin/backups": { backup: Backup }
  /** A backup's file. */
  "GET /admin/backups/{name}": Download
  /** The webhooks, without their secrets. */
  "GET /admin/webhooks": { webhooks: Webhook[] }
  /**
   * Adds a webhook, whose secret is shown only here.
   *
   * A shop has at most 10.
   */
  "POST /admin/webhooks": { webhook: Webhook & { secret: string } }
  /** Removes a webhook, with all that still waits for it. */
  "DELETE /admin/webhooks/{id}": Deletion
  /** What a webhook was sent in 30 days, and what waits for it, newest first. */
  "GET /admin/webhooks/{id}/deliveries": { deliveries: WebhookDelivery[]; count: number }
  /** Sends a test message, once, and waits for the outcome. */
  "POST /admin/webhooks/{id}/test": { delivery: WebhookDelivery }
  /** Whether a secret key may only read. */
  "GET /admin/key-access/{id}": { read_only: boolean }
  /** Makes a secret key read-only, or gives it its powers back. */
  "POST /admin/key-access/{id}": { read_only: boolean }
  /** The staff. */
  "GET /admin/team": { members: TeamMember[] }
  /**
   * Adds a member, whose password is shown only here.
   *
   * An address that has a customer's account is refused, unless that account was never confirmed.
   */
  "POST /admin/team": { member: TeamMember; password: string }
  /** Changes a member's role. */
  "POST /admin/team/{id}": { member: TeamMember }
  /**
   * Removes a member.
   *
   * The last owner can't be removed or demoted. Open invitations are withdrawn when an owner is
   * removed, demoted or reset.
   */
  "DELETE /admin/team/{id}": Deletion
  /**
   * Gives a member a new password.
   *
   * It ends their sessions, and turns off their MFA.
   */
  "POST /admin/team/{id}/reset": { member: TeamMember; password: string }
  /** All slides, hidden ones too. */
  "GET /admin/carousel": { images: StaffSlide[] }
  /**
   * Adds a slide.
   *
   * There are at most 10, hidden ones included. The file has up to 5 MB. One within 6% of 5:2 is
   * cropped to fit, and any other is shown whole.
   */
  "POST /admin/carousel": { image: StaffSlide }
  /**
   * Edits or moves a slide.
   *
   * `display_order` counts from 0 among all slides. `link` is a path or an `https` address. An
   * empty text or `null` clears a field.
   */
  "POST /admin/carousel/{id}": { image: StaffSlide }
  /** Removes a slide. */
  "DELETE /admin/carousel/{id}": Deletion
  /** The owner's own texts, each with its Urdu. */
  "GET /admin/urdu-texts": { texts: UrduText[]; count: number }
  /** Gives a text its Urdu, or takes that away. */
  "POST /admin/urdu-texts": Nothing
  /** The key that a browser subscribes with. */
  "GET /admin/push-subscriptions": { public_key: string }
  /** Sends this browser a push for each new order, for as long as its session lasts. */
  "POST /admin/push-subscriptions": Nothing
  /** Stops this session's pushes. */
  "DELETE /admin/push-subscriptions": Nothing
  /** Assistants' discounts, refunds, steep price cuts and exports of 7 days, newest first. */
  "GET /admin/assistant-acts": { acts: AssistantAct[]; count: number }
  /** A link with which a customer chooses a new password. */
  "POST /admin/customer-resets": { url: string }
}
