import { items, type MadeUpWords } from "./words.ts";

export const en: MadeUpWords = {
  men: items(
    "Oliver; Darnell; Wei; Rohan; Tunde; Liam; Mateo; Yusuf; Grant; Connor; Hiroshi; Malik; Piotr; Dean; Samuel; Arjun",
  ),
  women: items(
    "Amelia; Keisha; Mei; Ananya; Ngozi; Niamh; Camila; Fatima; Ruby; Hannah; Yuki; Imani; Zofia; Grace; Leah; Priya",
  ),
  families:
    items(`Whitlock; Okafor; Zhang; Iyer; O'Connell; Vasquez; Haddad; Baker; Lindqvist; Tanaka; Nowicki; McAllister; Cook;
    Abernathy-Cole; van der Berg; Nguyen; Mensah; Petrov; Thackeray; Rahman; Castellano; Fairweather; Kowalczyk; Adeyemi`),
  towns: [
    ["Denver", "CO"],
    ["Tacoma", "WA"],
    ["Leeds", "United Kingdom"],
    ["Duluth", "MN"],
    ["Austin", "TX"],
    ["Galway", "Ireland"],
    ["Halifax", "Canada"],
    ["Geelong", "Australia"],
    ["Chicago", "IL"],
    ["Macon", "GA"],
  ],
  streets: items("{n} Alder Street; {n} Quarry Road; {n} Larkspur Avenue; {n} Mill Lane"),
  phones: items("(312) 555-01##; +1 415 555 01##; +44 20 7946 0###; 720-555-01##"),
  firmNames: items(
    "Brightwater; Norvane; Calder; Tessellate; Halcyon; Ardent Peak; Quillon; Marlowe; Ostrava Bay; Pinecrest; Veridia; Kestrel",
  ),
  firms: items("{x} Inc.; {x} Ltd; {x} Group; {x}; {x} Partners; {x}, LLC; {x} & Finch; {x} Works; {x} Holdings"),
  schools: items("University of {town}; {x} College; {town} State University; {x} Institute of Technology"),
  feminine: [
    [/\bwaiter\b/i, "Waitress"],
    [/man\b/, "woman"],
  ],
  senior: "Senior {x}",
  junior: "Junior {x}",
  duties: items(`Responsible for {a} and {b} across {n} sites; Improved {a}, cutting turnaround time by {n}%;
    Trained {n} colleagues in {a}; Handled day-to-day {a} for a team of {n}; Introduced {a} alongside {b};
    Used {a} daily to meet quality and deadline targets; Led a review of {a} that reduced errors by {n}%;
    Took charge of {a} at {employer} during a period of rapid growth; Documented procedures for {a} and {b}`),
  summaries:
    items(`{title} with a solid record in {a} and {b}.; Reliable {title} who brings hands-on knowledge of {a} to every team.;
    {given} is a {title} known for careful work in {a}. {He|She} has built {his|her} career in {town} and beyond.`),
  degrees: [
    ["secondary", "High School Diploma"],
    ["vocational", "Apprenticeship in {x}"],
    ["associate", "Associate Degree in {x}"],
    ["bachelor", "Bachelor of Science in {x}"],
    ["bachelor", "B.A. in {x}"],
    ["master", "MSc {x}"],
    ["master", "Master of Arts in {x}"],
    ["doctorate", "PhD in {x}"],
  ],
  fields: {
    "": items("Business Administration; Economics"),
    21: items("Mechanical Engineering; Physics"),
    22: items("Nursing; Health Sciences"),
    23: items("Education; Mathematics"),
    25: items("Computer Science; Information Systems"),
    26: items("Law; Communication"),
    5: items("Hospitality; Retail"),
    7: items("Metalwork; Electrical Installation"),
  },
  grade: "GPA: 3.{n}/4.0",
  headings: {
    summary: items("Summary; Profile; About Me; Career Objective"),
    work: items("Experience; Work Experience; Employment History; Professional Background; Relevant Experience"),
    education: items("Education; Academic Background; Education and Training"),
    skills: items("Skills; Core Competencies; Key Skills; Areas of Expertise"),
    languages: items("Languages; Language Skills"),
    certifications: items("Certifications; Licenses and Certifications"),
    interests: items("Interests; Hobbies"),
  },
  labels: {
    title: "Position",
    employer: "Employer",
    dates: "Dates",
    duties: "Responsibilities",
    email: "Email",
    phone: "Phone",
    born: "Date of birth",
  },
  documentTitle: "Curriculum Vitae",
  months: items("January; February; March; April; May; June; July; August; September; October; November; December"),
  present: items("Present; Current; now; till date"),
  since: "since",
  until: "to",
  at: "at",
  languages: { en: "English", es: "Spanish", de: "German", fr: "French" },
  fluencies: { A2: "basic", B1: "intermediate", C1: "fluent", native: "native" },
  interests: items("Hiking; Choir; Chess; Five-a-side football; Baking"),
  notice: "A made-up resume. No such person exists.",
};
