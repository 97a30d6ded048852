import type { Locator, Page } from "@playwright/test"

export function card(page: Page, title: string): Locator {
  return page.getByRole("article").filter({ has: page.getByRole("heading", { name: title }) })
}

export function cardTitles(page: Page): Locator {
  return page.getByRole("article").getByRole("heading")
}

export function pageTitle(page: Page): Locator {
  return page.getByRole("heading", { level: 1 })
}

export function searchBox(page: Page): Locator {
  return page.getByRole("combobox", { name: "Search products" })
}

export function toast(page: Page): Locator {
  // One that is leaving from the other edge of the screen is in front too, for a frame or two.
  return page.locator("[data-sonner-toast][data-front=true][data-removed=false]").last()
}
