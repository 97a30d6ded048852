import { expect, test } from "vitest"
import { headTags, type Page } from "./head-tags"

const site = { publicUrl: "https://shop.example", publishableKey: "pk", fileUrl: null }
const tags = (page: Partial<Page>) =>
  headTags(site, "Shop", { title: "Covers", description: "All", path: "/covers", ...page })

test("the shop's own picture is previewed through the resizer, and another as it is", () => {
  expect(tags({ image: "/static/a.webp" })).toContainEqual({
    property: "og:image",
    content: "https://shop.example/img?src=%2Fstatic%2Fa.webp&w=preview",
  })
  expect(tags({ image: "https://cdn.example/a.jpg" })).toContainEqual({
    property: "og:image",
    content: "https://cdn.example/a.jpg",
  })
})

test("a long description is cut between characters", () => {
  expect(tags({ description: "😀".repeat(300) })).toContainEqual({
    name: "description",
    content: `${"😀".repeat(199)}…`,
  })
})
