import { operate } from "../operate"

export async function removeDemo(): Promise<void> {
  const { products, slides } = await operate((operator) => operator.removeDemo())
  console.log(`Removed ${products} demo products and ${slides} demo slides.`)
}
