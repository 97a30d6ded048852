import { coiledCable } from "../pictures/accessories/cables"
import {
  carCharger,
  multiPortCharger,
  singlePortCharger,
  wirelessPad,
} from "../pictures/accessories/chargers"
import { accessories } from "./accessory"

export const chargers = accessories("charger", [
  {
    title: "Samsung 25W USB-C Charger",
    fits: ["A15", "A16", "A55", "S24", "S24+", "S24 Ultra"].map((name) => `Samsung Galaxy ${name}`),
    lines: [
      "Fast charging for Galaxy phones.",
      "About half a battery in 30 minutes",
      "Two round pins for Pakistani sockets",
    ],
    draw: singlePortCharger,
    colors: { White: "#f4f4f6", Black: "#2c2e34" },
    price: [3999, 4499],
    brand: "samsung",
    warranty: "6 months shop warranty",
    notes: "The cable is sold separately.",
  },
  {
    title: "65W GaN USB-C Charger",
    lines: [
      "One plug for a laptop and two phones.",
      "Two USB-C ports and one USB-A",
      "Guards against surges and overheating",
    ],
    draw: multiPortCharger,
    colors: "#3a3e4a",
    price: 6499,
    warranty: "6 months shop warranty",
  },
  {
    title: "Braided USB-C Cable",
    lines: [
      "Woven nylon that outlasts plastic cords.",
      "USB-C at both ends",
      "Charges at up to 60W",
    ],
    draw: coiledCable,
    colors: { Blue: "#4a7fd6", Black: "#34363d" },
    price: { option: "Length", values: { "1 m": 799, "2 m": 1099, "3 m": 1399 } },
  },
  {
    title: "15W Wireless Charging Pad",
    lines: [
      "Put the phone down and it charges.",
      "Works with any Qi phone or earbuds",
      "Charges through most covers",
    ],
    draw: wirelessPad,
    colors: "#f1f1f3",
    price: 2999,
    notes: "Needs a charger of 20W or more for full speed.",
  },
  {
    title: "38W Dual Car Charger",
    lines: [
      "Charges two phones on the way.",
      "One USB-C port and one USB-A",
      "Fits 12V and 24V sockets",
    ],
    draw: carCharger,
    colors: "#34363d",
    price: [1799, 2199],
  },
])
