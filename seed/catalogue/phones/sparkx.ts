import { phones } from "../phone"

export const sparkxPhones = phones("sparkx", [
  {
    title: "Spark X Edge 20",
    pitch: "A curved AMOLED screen, assembled in Pakistan.",
    specs: ["6.67-inch 120Hz AMOLED", "Helio G99", 108, 5000],
    design: ["flagship", "window", "gloss", "facets"],
    colors: { "Aurora Teal": "#3aa6ad", Graphite: "#3a3c42" },
    prices: { "8/256": [49_999, 54_999] },
  },
  {
    title: "Spark X Neo 7 Ultra",
    pitch: "A roomy, long-lasting phone on a tight budget.",
    specs: ["6.5-inch LCD", "Unisoc T606", 50, 5000],
    design: ["budget", "triangle", "gloss", "orbs"],
    colors: { Violet: "#9a86d9", Black: "#26282e" },
    prices: { "6/128": 22_999 },
  },
])
