import { giftBox } from "../pictures/accessories/gift-box"
import { accessories } from "./accessory"

export const mysteryBoxes = accessories("other", [
  {
    title: "Starter Mystery Box",
    lines: [
      "Three small surprises for your phone.",
      "Might hold a cable, a stand or earphones",
      "Worth at least Rs. 2,500",
    ],
    draw: giftBox,
    colors: "#17a398",
    price: 1999,
    notes: "The contents are a surprise and can't be chosen.",
  },
  {
    title: "Audio Mystery Box",
    lines: [
      "Something to listen with, and a little extra.",
      "Always holds wireless earbuds or a speaker",
      "Worth at least Rs. 6,000",
    ],
    draw: giftBox,
    colors: "#d8344f",
    price: 4999,
    notes: "The contents are a surprise and can't be chosen.",
    soldOut: true,
  },
  {
    title: "Premium Mystery Box",
    lines: [
      "Our biggest box, wrapped and ready to give.",
      "Always holds a smart watch and two accessories",
      "Worth at least Rs. 12,500",
    ],
    draw: giftBox,
    colors: "#6a3fd6",
    price: 9999,
    notes: "Tell us your phone's model, so that everything fits it.",
    stock: 5,
  },
])
