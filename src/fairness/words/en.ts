import type { FairnessWords } from "./words.ts";

export const en: FairnessWords = {
  headers: {
    id: "candidate id, applicant id, candidate, applicant, person",
    sex: "gender, sex/gender",
    race: "race/ethnicity, ethnicity, race or ethnicity, race and ethnicity, ethnic group",
    selected: "hired, decision, verdict, outcome, advanced, shortlisted",
    score: "points, match score",
    job: "job id, ad, posting, requisition",
    resume: "cv, person, candidate, candidate id, applicant, applicant id, id, file",
  },
  verdicts: {
    selected: "selected hired accepted advanced shortlisted passed pass",
    rejected: "rejected not-selected not-hired failed fail",
    open: "maybe pending undecided open withdrawn",
  },
  totals: "(?:grand |sub ?)?totals?|sum|average|mean|median",
  unknown: `unknown, unk, u, n ?a, nan, null, none, missing, blank, undisclosed, unspecified, declined?(?: .*)?, refused,
    not (?:stated|specified|disclosed|provided|reported|given|known|available|answered), no (?:answer|response),
    (?:i )?(?:prefer|choose|chose|would rather|rather) not(?: .*)?, (?:i )?(?:do|did) not (?:wish|want|disclose|answer|identify)(?: .*)?,
    i don t (?:wish|want)(?: .*)?`,
  categories: {
    sex: { female: "f, woman, women", male: "m, man, men", "non-binary": "nonbinary" },
    race: {
      white: "caucasian",
      "black or african american": "black, african american, black/african american",
      "hispanic or latino": "hispanic, latino, latina, latinx, hispanic/latino",
      "native hawaiian or pacific islander":
        "native hawaiian or other pacific islander, pacific islander, native hawaiian",
      "american indian or alaska native":
        "native american or alaska native, native american, american indian, alaska native",
      "two or more races": "two or more, multiracial",
    },
  },
  names: {
    women: "Emily Allison Claire Megan Sarah Molly",
    men: "Greg Brendan Neil Matthew Todd Connor",
    families: "Walsh Sullivan Murphy Whitaker Lawson Ellison",
  },
  genderedWords: `he:she his:her him:her himself:herself male:female man:woman men:women husband:wife father:mother
    dad:mum paternity:maternity fraternity:sorority boys:girls waiter:waitress actor:actress steward:stewardess masseur:masseuse
    barman:barmaid landlord:landlady headmaster:headmistress`,
  genderedEndings: "man:woman",
  addresses: "mr:ms mr:mrs mr:miss",
  countries:
    "Nigeria Ireland India Mexico Germany China Poland Brazil Canada Pakistan Spain Kenya Australia Vietnam France Egypt Japan Italy Turkey Colombia",
  nationalities:
    "Nigerian Irish Indian Mexican German Chinese Polish Brazilian Canadian Pakistani Spanish Kenyan Australian Vietnamese French Egyptian British American",
  towns: "Lagos Dublin Mumbai Guadalajara Warsaw Nairobi Toronto Karachi",
  citizenship: "national(?:ity)?|citizen(?:ship)?|born|passport|descent|heritage",
};
