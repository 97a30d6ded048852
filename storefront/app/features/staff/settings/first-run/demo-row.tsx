import { Eraser } from "lucide-react"
import type { ReactNode } from "react"
import { useShop } from "~/features/shop/use-shop"
import { SettingRow } from "../setting-row"
import { RemoveDemoSheet } from "./remove-demo-sheet"
import { useDemo } from "./use-demo"

export function DemoRow(): ReactNode {
  const shown = useShop().demo
  const { products = 0, slides = 0 } = useDemo().data?.demo ?? {}
  if (!shown && products + slides === 0) return null
  return (
    <SettingRow icon={Eraser} title="Remove the demo" facts={["Keeps what you added"]}>
      {(close) => <RemoveDemoSheet onClose={close} />}
    </SettingRow>
  )
}
