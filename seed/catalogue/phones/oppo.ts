import { phones } from "../phone"

export const oppoPhones = phones("oppo", [
  {
    title: "Oppo Reno 12",
    pitch: "Slim and curved, with a back that shines like water.",
    specs: ["6.7-inch 120Hz AMOLED", "Dimensity 7300", 50, 5000],
    design: ["flagship", "tablet", "ripple", "bloom"],
    colors: { "Sunset Pink": "#f5b5a8", "Astro Silver": "#d3d3de" },
    prices: { "12/256": [124_999, 134_999], "12/512": 144_999 },
  },
  {
    title: "Oppo A60",
    pitch: "Built to shrug off drops and splashes.",
    specs: ["6.67-inch 90Hz LCD", "Snapdragon 680", 50, 5000],
    design: ["midrange", "pill", "ripple", "silk"],
    colors: { "Midnight Purple": "#3a2f55", "Ripple Blue": "#9fcdea" },
    prices: { "8/128": 46_999, "8/256": 52_999 },
  },
])
