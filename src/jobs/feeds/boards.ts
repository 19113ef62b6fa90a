import type { Ad } from "./columns.ts";
import { amountOf, type Json, objectOf, objectsOf, textOf } from "./values.ts";

/** A job of the Greenhouse Job Board API. Its pay is in cents, and only the range's title may name a period. */
export function adOfGreenhouse(job: Json): Ad {
  const pay = objectOf(job.pay_input_ranges);
  const units = (cents: unknown) => (amountOf(cents) ?? 0) / 100 || undefined;
  return {
    title: textOf(job.title),
    id: textOf(job.id),
    description: textOf(job.content),
    employer: textOf(job.company_name),
    place: textOf(job.location),
    payMin: units(pay.min_cents),
    payMax: units(pay.max_cents),
    payPeriod: textOf(pay.title),
    currency: textOf(pay.currency_type),
    closes: textOf(job.application_deadline),
    url: textOf(job.absolute_url),
  };
}

/** A posting of the Lever Postings API. Each of its `lists` is a heading with bare `<li>` items. */
export function adOfLever(posting: Json): Ad {
  const { commitment, location } = objectOf(posting.categories);
  const pay = objectOf(posting.salaryRange);
  const opening = textOf(posting.description) ?? `<pre>${textOf(posting.descriptionPlain) ?? ""}</pre>`;
  const lists = objectsOf(posting.lists).map(
    ({ text, content }) => `<h3>${textOf(text) ?? ""}</h3><ul>${textOf(content) ?? ""}</ul>`,
  );
  return {
    title: textOf(posting.text),
    id: textOf(posting.id),
    description: `<div>${opening}</div>${lists.join("")}`,
    benefits: textOf(posting.additional ?? posting.additionalPlain),
    place: textOf(location),
    remote: textOf(posting.workplaceType),
    hours: textOf(commitment),
    payMin: amountOf(pay.min),
    payMax: amountOf(pay.max),
    payPeriod: textOf(pay.interval),
    currency: textOf(pay.currency),
    url: textOf(posting.applyUrl ?? posting.hostedUrl),
  };
}

/** A job of Ashby's Job Postings API. */
export function adOfAshby(job: Json): Ad {
  const { summaryComponents, scrapeableCompensationSalarySummary } = objectOf(job.compensation);
  const pay = objectsOf(summaryComponents).find(({ compensationType }) => compensationType === "Salary") ?? {};
  return {
    title: textOf(job.title),
    id: textOf(job.id),
    description: textOf(job.descriptionHtml) ?? textOf(job.descriptionPlain),
    place: textOf(job.location),
    remote: textOf(job.workplaceType ?? job.isRemote),
    hours: textOf(job.employmentType),
    pay: textOf(scrapeableCompensationSalarySummary),
    payMin: amountOf(pay.minValue),
    payMax: amountOf(pay.maxValue),
    payPeriod: textOf(pay.interval),
    currency: textOf(pay.currencyCode),
    url: textOf(job.applyUrl ?? job.jobUrl),
  };
}
