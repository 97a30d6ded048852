// Medusa removes none of what a stranger leaves behind. Each kind goes in one statement, which
// checks and deletes at once, so nothing is lost that came into use meanwhile.
import type { MedusaContainer } from "@medusajs/framework/types"
import { ABANDONED_DAYS } from "#contract/limits"
import { BIN_DAYS } from "#contract/product-form"
import { databaseOf } from "../../database"
import { environment } from "../../environment"

const LONG_AGO = `now() - interval '${ABANDONED_DAYS} days'`

const CARTS = `
  with carts as (
    delete from cart c
    where completed_at is null and updated_at < ${LONG_AGO}
      and not exists (select from cart_line_item where cart_id = c.id and updated_at >= ${LONG_AGO})
      and not exists (select from order_cart where cart_id = c.id)
    returning id
  ), credits as (
    delete from credit_line where cart_id in (select id from carts)
  ), promotions as (
    delete from cart_promotion where cart_id in (select id from carts)
  ), links as (
    delete from cart_payment_collection where cart_id in (select id from carts)
    returning payment_collection_id
  )
  delete from payment_collection where id in (select payment_collection_id from links)`

/** A cart that is given a new address lets go of the old one. */
const CART_ADDRESSES = `
  delete from cart_address a
  where created_at < now() - interval '1 day'
    and not exists (select from cart where shipping_address_id = a.id)
    and not exists (select from cart where billing_address_id = a.id)`

/** For a customer `c`. */
const IS_UNUSED = `
  c.created_by is null
  and not exists (select from "order" where customer_id = c.id)
  and not exists (select from cart where customer_id = c.id)
  and not exists (select from customer_address where customer_id = c.id)
  and not exists (select from customer_group_customer where customer_id = c.id)`

/** Medusa makes one for the address on a guest's cart. */
const BARE_GUESTS = `
  delete from customer c
  where not has_account and updated_at < now() - interval '1 day'
    and num_nonnulls(first_name, last_name, company_name, phone, metadata) = 0
    and ${IS_UNUSED}`

/** Sign-ups that stopped after the password. */
const BARE_LOGINS = `
  delete from auth_identity
  where app_metadata ->> 'customer_id' is null and app_metadata ->> 'user_id' is null
    and updated_at < ${LONG_AGO}`

const UNCONFIRMED_ACCOUNTS = `
  with logins as (
    delete from auth_identity i using customer c
    where c.id = i.app_metadata ->> 'customer_id'
      and greatest(i.updated_at, c.updated_at) < ${LONG_AGO}
      and not exists (
        select from auth_verification
        where auth_identity_id = i.id and (verified_at is not null or requested_at >= ${LONG_AGO})
      )
      and ${IS_UNUSED}
    returning c.id
  )
  delete from customer where id in (select id from logins)`

const EMAILS = `delete from notification where channel = 'email' and created_at < ${LONG_AGO}`

const ATTEMPTS = "delete from form_attempt where created_at < now() - interval '1 day'"

const JOBS = `delete from outbox_job where created_at < ${LONG_AGO}`

const BIN = `delete from product_bin where at < now() - interval '${BIN_DAYS} days'`

const PREVIEWS = `delete from courier_statement where status = 'preview' and created_at < now() - interval '1 day'`

const SUBSCRIPTIONS =
  "delete from push_subscription where not exists (select from session where sid = session_id)"

export async function removeAbandoned(container: MedusaContainer): Promise<void> {
  // Without mail, nobody can confirm an address.
  const accounts = environment.SMTP_URL ? [UNCONFIRMED_ACCOUNTS] : []
  const visitors = [CARTS, CART_ADDRESSES, BARE_GUESTS, BARE_LOGINS, ...accounts]
  for (const statement of [...visitors, EMAILS, ATTEMPTS, JOBS, BIN, PREVIEWS, SUBSCRIPTIONS]) {
    await databaseOf(container).raw(statement)
  }
}
