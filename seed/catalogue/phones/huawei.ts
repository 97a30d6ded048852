import { phones } from "../phone"

export const huaweiPhones = phones("huawei", [
  {
    title: "Huawei Pura 70",
    pitch: "A variable aperture and a 5x periscope zoom.",
    specs: ["6.6-inch 120Hz OLED", "Kirin 9000S1", 50, 4900],
    design: ["flagship", "wedge", "satin", "bloom"],
    colors: { "Cherry Pink": "#f0b3c3", Black: "#2a2b30" },
    prices: { "12/256": 219_999 },
    stock: { "Cherry Pink": 1, Black: 4 },
  },
  {
    title: "Huawei Nova 12i",
    pitch: "A big screen and a battery that fills in an hour.",
    specs: ["6.7-inch 90Hz LCD", "Snapdragon 680", 108, 5000],
    design: ["midrange", "porthole", "ripple", "facets"],
    colors: { Black: "#2a2b30", Green: "#6fc7a6" },
    prices: { "8/256": 59_999 },
    soldOut: true,
  },
])
