import { expect, it } from "vitest";
import { NURSE_ROLES, rolesIn } from "../blocks.fixture.ts";
import { readDocument } from "../read.ts";

const JSON_RESUME = {
  basics: { name: "Ines Calloway", email: "ines@example.com" },
  work: [
    {
      name: "Cedar Ridge Hospital",
      position: "Charge Nurse",
      startDate: "2021-03-15",
      highlights: ["Led the night shift"],
    },
    { company: "Willow Creek Hospital", position: "Staff Nurse", startDate: "2016-06", endDate: "2021-02" },
  ],
};

const PASSPORT = `<?xml version="1.0"?><SkillsPassport><LearnerInfo>
  <Identification><PersonName><FirstName>Ines</FirstName><Surname>Calloway</Surname></PersonName></Identification>
  <WorkExperienceList>
    <WorkExperience><Period><From year="2021" month="--03"/><Current>true</Current></Period>
      <Position><Label>Charge Nurse</Label></Position><Activities>&lt;ul>&lt;li>Led the night shift&lt;/li>&lt;/ul></Activities>
      <Employer><Name>Cedar Ridge Hospital</Name></Employer></WorkExperience>
    <WorkExperience><Period><From year="2016" month="--06"/><To year="2021" month="--02"/></Period>
      <Position><Label>Staff Nurse</Label></Position><Employer><Name>Willow Creek Hospital</Name></Employer></WorkExperience>
  </WorkExperienceList></LearnerInfo></SkillsPassport>`;

const employer = (name: string, title: string, from: string, to: string) =>
  `<EmployerHistory><hr:OrganizationName>${name}</hr:OrganizationName><PositionHistory><PositionTitle>${title}</PositionTitle>
    <eures:EmploymentPeriod><eures:StartDate><hr:FormattedDateTime>${from}</hr:FormattedDateTime></eures:StartDate>
    <eures:EndDate><hr:FormattedDateTime>${to}</hr:FormattedDateTime></eures:EndDate></eures:EmploymentPeriod>
    <oa:Description>&lt;p>Led the night shift&lt;/p></oa:Description></PositionHistory></EmployerHistory>`;
const CANDIDATE = `<Candidate><CandidatePerson><PersonName><oa:GivenName>Ines</oa:GivenName><hr:FamilyName>Calloway</hr:FamilyName></PersonName>
  </CandidatePerson><CandidateProfile><EmploymentHistory>${employer("Cedar Ridge Hospital", "Charge Nurse", "2021-03-01", "")}
  ${employer("Willow Creek Hospital", "Staff Nurse", "2016-06", "2021-02")}</EmploymentHistory></CandidateProfile></Candidate>`;

it.each([
  ["json-resume", JSON.stringify(JSON_RESUME)],
  ["json-resume", ["```json", JSON.stringify(JSON_RESUME), "```"].join("\n")],
  ["europass", PASSPORT],
  ["europass", CANDIDATE],
])("reads the stated fields of %s", async (format, source) => {
  const document = await readDocument(Buffer.from(source));
  expect(document).toMatchObject({
    format,
    text: expect.stringMatching(/^Ines Calloway\n[^<]*Led the night shift[^<]*$/),
  });
  expect(document.blocks[0]!.field).toBe("name");
  expect(rolesIn(document)).toEqual(NURSE_ROLES);
});

it.each([
  ["damaged-file", JSON.stringify(JSON_RESUME).slice(0, -9)],
  ["damaged-file", PASSPORT.slice(0, -200)],
  ["unsupported-format", '{"dependencies": {}}'],
  ["unsupported-format", '<?xml version="1.0"?><invoice/>'],
])("names the cause %s", async (code, source) => {
  await expect(readDocument(Buffer.from(source))).rejects.toMatchObject({ code });
});
