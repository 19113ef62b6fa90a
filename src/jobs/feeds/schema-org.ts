import { childrenOf, type Element, parseMarkup, textIn } from "../../documents/markup.ts";
import type { Ad } from "./columns.ts";
import { amountOf, type Json, listOf, objectOf, objectsOf, textOf } from "./values.ts";

export const isJobPosting = (value: Json): boolean =>
  listOf(value["@type"]).some((type) => typeof type === "string" && /\bJobPosting$/.test(type));

function placeOf(location: unknown): string | undefined {
  const { address, name } = objectOf(location);
  const { addressLocality, addressRegion, addressCountry } = objectOf(address);
  return textOf([addressLocality, addressRegion, addressCountry]) ?? textOf(address ?? name ?? location);
}

/** https://schema.org/JobPosting */
export function adOfJobPosting(posting: Json): Ad {
  const salary = objectOf(posting.baseSalary);
  const range = { ...salary, ...objectOf(salary.value) };
  const single = amountOf(range.value ?? posting.baseSalary);
  const months = amountOf(objectOf(posting.experienceRequirements).monthsOfExperience);
  const lines = (value: unknown) => textOf(value, "\n");
  return {
    title: textOf(posting.title ?? posting.name),
    id: textOf(
      objectOf(posting.identifier).value ?? (typeof posting.identifier === "object" ? undefined : posting.identifier),
    ),
    description: lines(posting.description),
    duties: lines(posting.responsibilities),
    requirements: lines(posting.qualifications),
    skills: lines(posting.skills),
    education: textOf(
      listOf(posting.educationRequirements).map((item) => objectOf(item).credentialCategory ?? item),
      " or ",
    ),
    experience: months ? String(Math.round(months / 1.2) / 10) : lines(posting.experienceRequirements),
    conditions: lines([
      posting.eligibilityToWorkRequirement,
      posting.securityClearanceRequirement,
      posting.physicalRequirement,
    ]),
    benefits: lines(posting.jobBenefits),
    employer: textOf(posting.hiringOrganization),
    industry: textOf(posting.industry),
    place: textOf(listOf(posting.jobLocation).map(placeOf), "; ") ?? textOf(posting.applicantLocationRequirements),
    remote: textOf(posting.jobLocationType),
    hours: textOf(posting.employmentType),
    pay: textOf(range.value ?? posting.baseSalary),
    payMin: amountOf(range.minValue) ?? single,
    payMax: amountOf(range.maxValue) ?? single,
    payPeriod: textOf(range.unitText),
    currency: textOf(range.currency ?? posting.salaryCurrency),
    closes: textOf(posting.validThrough),
    url: textOf(posting.url),
  };
}

const DEEPEST_POSTING = 6;

/** The postings in a JSON-LD value, also inside `@graph`, an ItemList or a page's `mainEntity`. */
export function jobPostingsIn(value: unknown, depth = 0): Json[] {
  if (depth > DEEPEST_POSTING) return [];
  return objectsOf(value).flatMap((node) =>
    isJobPosting(node) ? [node] : Object.values(node).flatMap((member) => jobPostingsIn(member, depth + 1)),
  );
}

function parseScript(script: Element): unknown {
  try {
    // Sites often leave raw line breaks inside the strings.
    return JSON.parse(textIn(script).replace(/[\t\r\n]/g, " "));
  } catch {
    return undefined;
  }
}

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function innerHtml({ children }: Element): string {
  const attribute = (name: string, value?: string) =>
    value === undefined ? "" : ` ${name}="${value.replaceAll('"', "'")}"`;
  return children
    .map((child) => {
      if (typeof child === "string") return escaped(child);
      const opening = `<${child.name}${attribute("style", child.attributes.style)}${attribute("hidden", child.attributes.hidden)}>`;
      return child.name === "br" ? opening : `${opening}${innerHtml(child)}</${child.name}>`;
    })
    .join("");
}

const PROSE = new Set(["description", "responsibilities", "qualifications", "skills"]);

/** An element with `itemscope` as the JSON-LD that it stands for. */
function microdataOf(scope: Element, item: Json = { "@type": scope.attributes.itemtype }): Json {
  for (const child of childrenOf(scope)) {
    const { itemprop, itemscope, content, datetime, href } = child.attributes;
    if (itemprop && !(itemprop in item)) {
      item[itemprop] =
        itemscope === undefined
          ? (content ??
            datetime ??
            (itemprop === "url" ? href : undefined) ??
            (PROSE.has(itemprop) ? innerHtml(child) : textIn(child)))
          : microdataOf(child);
    }
    if (itemscope === undefined) microdataOf(child, item);
  }
  return item;
}

function postingsBelow(element: Element): Json[] {
  const { type, itemtype } = element.attributes;
  if (element.name === "script") return type?.includes("ld+json") ? jobPostingsIn(parseScript(element)) : [];
  return itemtype && isJobPosting({ "@type": itemtype })
    ? [microdataOf(element)]
    : childrenOf(element).flatMap(postingsBelow);
}

/** The postings that a saved page declares, as JSON-LD or microdata. */
export const adsOfPage = (html: string): Ad[] => postingsBelow(parseMarkup(html, "html")).map(adOfJobPosting);
