import type { Salary } from "../../src/jobs/job.ts";
import { TERMS, type Wishes } from "../../src/scoring/wishes.ts";
import { Checks, Field, Form, Select } from "../parts/form.tsx";

const PERIODS = { year: "Year", month: "Month", hour: "Hour" };

function wishesOf({ place, commuteKm, pay, currency, period }: Record<string, string>, data: FormData): Wishes {
  const ticked = Object.keys(TERMS).flatMap((term) => (data.has(term) ? [[term, data.getAll(term)]] : []));
  return {
    ...Object.fromEntries(ticked),
    place: place?.trim() || undefined,
    commuteKm: Number(commuteKm) || undefined,
    salary: pay
      ? { min: Number(pay), max: null, currency: currency || null, period: period as Salary["period"] }
      : undefined,
  };
}

export const WishesForm = ({ home, apply }: { home?: string; apply(wishes: Wishes): void }) => (
  <Form submit={async (values, data) => apply(wishesOf(values, data))} action="Apply wishes">
    <Field label="Town" name="place" placeholder={home} />
    <div className="fields">
      <Field label="Within km" name="commuteKm" type="number" min={1} />
      <Field label="Least pay" name="pay" type="number" min={0} step="any" />
    </div>
    <div className="fields">
      <Field
        label="Currency"
        name="currency"
        placeholder="EUR"
        pattern="[A-Za-z]{3}"
        title="Three letters, such as EUR"
      />
      <Select label="Per" name="period" options={PERIODS} />
    </div>
    <Checks label="Way of working" name="remote" options={TERMS.remote} />
    <Checks label="Hours" name="hours" options={TERMS.hours} />
    <Checks label="Contract" name="contract" options={TERMS.contract} />
  </Form>
);
