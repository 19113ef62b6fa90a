import { expect, test } from "vitest";
import { payIn, yearlyPay } from "./pay.ts";

test.each([
  ["$28.50–$34/hr", [28.5, 34, "USD", "hour"]],
  ["45.000 - 52.000 € brutos anuales", [45000, 52000, "EUR", "year"]],
  ["£35-40k", [35000, 40000, "GBP", "year"]],
  ["$20/hr - $25/hr", [20, 25, "USD", "hour"]],
  ["Salario: 1.500euros - 1.700euros Bruto/mes", [1500, 1700, "EUR", "month"]],
  ["Stundenlohn ab 16,50 €", [16.5, null, "EUR", "hour"]],
  ["Up to CHF 95'000 per year", [null, 95000, "CHF", "year"]],
  ["€2,400 a month for 35 hours a week", [2400, 2400, "EUR", "month"]],
  ["A $5,000 signing bonus and a salary of $90,000", [90000, 90000, "USD", "year"]],
  ["Between 60,000 and 75,000 USD", [60000, 75000, "USD", "year"]],
])("%s", (text, expected) => expect(Object.values(payIn(text))).toEqual(expected));

test.each([
  "We raised $20 million",
  "Own a budget of $400,000 a year",
  "Lunch costs €4",
  "Serving 30,000 - 40,000 people a year",
])("%s is no pay", (text) => expect(payIn(text)).toBeUndefined());

test("pay by the hour comes to a full-time year", () => {
  expect(yearlyPay({ min: 20, max: null, currency: "USD", period: "hour" })).toEqual({ min: 41600, max: null });
});
