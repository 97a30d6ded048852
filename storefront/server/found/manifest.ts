import type { RootData } from "~/features/shop/use-shop"
import { ICON, isOwnFile, resizedAddress } from "~/lib/picture-address"

/** A wide logo would be unreadable on a home screen. */
export function iconAddress({ shop: { logo, logo_wide }, site }: RootData): string {
  return logo && !logo_wide && isOwnFile(logo, site.fileUrl)
    ? resizedAddress(logo, ICON)
    : "/icon.png"
}

export function manifest(root: RootData): object {
  return {
    name: root.shop.name,
    start_url: "/",
    display: "minimal-ui",
    theme_color: "#ffffff",
    background_color: "#ffffff",
    icons: [{ src: iconAddress(root), type: "image/png", sizes: "512x512" }],
  }
}
