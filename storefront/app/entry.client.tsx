import { startTransition, StrictMode } from "react"
import { hydrateRoot } from "react-dom/client"
import { HydratedRouter } from "react-router/dom"
import { readCatalogueFrom, type Catalogue } from "#contract/language"
import urduAddress from "../../contract/languages/ur.json?url"

async function start(): Promise<void> {
  if (document.documentElement.lang === "ur") {
    const catalogue = (await (await fetch(urduAddress)).json()) as Catalogue
    readCatalogueFrom(() => catalogue)
  }
  delete document.documentElement.dataset.waiting
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <HydratedRouter />
      </StrictMode>,
    )
  })
}

void start()
