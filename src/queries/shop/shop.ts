import { hash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import { demoContactsCleared } from "#contract/demo"

import type { Shop } from "#contract/shop"
import { shownPages } from "../../domain/shop/settings"
import { environment } from "../../environment"
import { CAROUSEL } from "../../modules/carousel"
import { CATALOG } from "../../modules/catalog"
import { REVIEWS } from "../../modules/reviews"
import { SHOP_SETTINGS } from "../../modules/shop-settings"

export async function readShop(container: MedusaContainer): Promise<Shop> {
  const [all, navigation, has_reviews] = await Promise.all([
    container.resolve(SHOP_SETTINGS).read(),
    container.resolve(CATALOG).navigation(),
    container.resolve(REVIEWS).any(),
  ])
  const { desk, assistants, tracking_pages, ...settings } = all
  const services = {
    google: Boolean(environment.GOOGLE_CLIENT_ID),
    mail: Boolean(environment.SMTP_URL),
  }
  // Contacts that reach nobody are never shown without the notice that this is a demo.
  const demo = navigation.demo || Object.keys(demoContactsCleared(settings.contacts)).length > 0

  return { ...settings, ...navigation, pages: shownPages(all), has_reviews, demo, services }
}

/**
 * Changes with the very commit that changes anything on a cached page. It never comes back, as a
 * digest of the contents would: a page that is tagged with it may hold a change made just after.
 */
export async function readShopVersion(container: MedusaContainer): Promise<string> {
  const parts = await Promise.all([
    container.resolve(CATALOG).version(),
    container.resolve(SHOP_SETTINGS).version(),
    container.resolve(CAROUSEL).version(),
  ])
  return hash("sha1", JSON.stringify(parts), "base64url")
}
